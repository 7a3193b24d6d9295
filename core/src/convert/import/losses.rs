//! What a paste could not carry over as it was. Each kind is said once, with all that it concerns.

use alloc::{
    collections::{BTreeMap, BTreeSet},
    string::String,
    vec::Vec,
};

use crate::diagnostic::{List, Phrase, phrases};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Loss {
    Settings,
    Outside,
    OpenPin,
    Loose,
    NoValue,
    UnknownClass,
    UnknownFunction,
    Refused,
    Collapsed,
    Attribute,
    Asset,
    Output,
    Misfit,
    Cut,
    TextureSwitch,
    Default,
    Loop,
}

phrases! { "import":
    settings();
    outside(names: List);
    open_pin(names: List);
    loose();
    no_value();
    unknown_class(names: List);
    unknown_function(names: List);
    refused(names: List);
    collapsed();
    attribute(names: List);
    asset(names: List);
    output(names: List);
    misfit(names: List);
    cut(names: List);
    texture_switch(names: List);
    default(names: List);
    closed_loop();
}

#[derive(Default)]
pub struct Losses(BTreeMap<Loss, BTreeSet<String>>);

impl Losses {
    pub fn add(&mut self, loss: Loss, subject: &str) {
        self.0.entry(loss).or_default().insert(subject.into());
    }

    pub fn phrases(&self) -> Vec<Phrase> {
        let phrase = |(loss, subjects): (&Loss, &BTreeSet<String>)| {
            let names = List::names(subjects);
            match loss {
                Loss::Settings => settings(),
                Loss::Outside => outside(names),
                Loss::OpenPin => open_pin(names),
                Loss::Loose => loose(),
                Loss::NoValue => no_value(),
                Loss::UnknownClass => unknown_class(names),
                Loss::UnknownFunction => unknown_function(names),
                Loss::Refused => refused(names),
                Loss::Collapsed => collapsed(),
                Loss::Attribute => attribute(names),
                Loss::Asset => asset(names),
                Loss::Output => output(names),
                Loss::Misfit => misfit(names),
                Loss::Cut => cut(names),
                Loss::TextureSwitch => texture_switch(names),
                Loss::Default => default(names),
                Loss::Loop => closed_loop(),
            }
        };
        self.0.iter().map(phrase).collect()
    }
}
