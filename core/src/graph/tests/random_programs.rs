//! Random programs of branches, loops, returns and component writes, run directly and as graphs.

use alloc::{boxed::Box, vec};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

use super::{MaterialGraph, Project, String, Vec, format, valid};

/// Three `float2` variables, seen as six numbers.
type State = [f64; 6];

#[derive(Clone, Debug)]
enum Scalar {
    Literal(i8),
    Read(usize),
    Subtract(Box<Scalar>, Box<Scalar>),
    Min(Box<Scalar>, Box<Scalar>),
    Less(Box<Scalar>, Box<Scalar>),
    Choose(Box<[Scalar; 3]>),
    /// `x++`, whose effect must survive only in the arm that is taken.
    Bump(usize),
}

#[derive(Clone, Debug)]
enum Statement {
    Write(usize, Scalar),
    Spread(usize, Scalar),
    Swap(usize, usize),
    If(Vec<(Scalar, Vec<Statement>)>, Vec<Statement>),
    Twice(Vec<Statement>),
    Return(Scalar),
}

fn scalar() -> impl Strategy<Value = Scalar> {
    let leaf = prop_oneof![2 => (-2..3i8).prop_map(Scalar::Literal), 5 => (0..6usize).prop_map(Scalar::Read), 1 => (0..6usize).prop_map(Scalar::Bump)];
    leaf.prop_recursive(2, 6, 3, |inner| {
        let pair = (inner.clone().prop_map(Box::new), inner.clone().prop_map(Box::new));
        prop_oneof![
            pair.clone().prop_map(|(a, b)| Scalar::Subtract(a, b)),
            pair.clone().prop_map(|(a, b)| Scalar::Min(a, b)),
            pair.prop_map(|(a, b)| Scalar::Less(a, b)),
            [inner.clone(), inner.clone(), inner].prop_map(|parts| Scalar::Choose(parts.into())),
        ]
    })
}

fn statements() -> impl Strategy<Value = Vec<Statement>> {
    let leaf = prop_oneof![
        4 => (0..6usize, scalar()).prop_map(|(lane, value)| Statement::Write(lane, value)),
        1 => (0..3usize, scalar()).prop_map(|(variable, value)| Statement::Spread(variable, value)),
        1 => (0..3usize, 0..3usize).prop_map(|(to, from)| Statement::Swap(to, from)),
        1 => scalar().prop_map(Statement::Return),
    ];
    let statement = leaf.prop_recursive(3, 16, 3, |inner| {
        let block = prop::collection::vec(inner, 0..3);
        let arms = prop::collection::vec((scalar(), block.clone()), 1..4);
        prop_oneof![3 => (arms, block.clone()).prop_map(|(arms, rest)| Statement::If(arms, rest)), 1 => block.prop_map(Statement::Twice)]
    });
    prop::collection::vec(statement, 1..5)
}

fn lane_name(lane: usize) -> String {
    format!("w{}.{}", lane / 2, ["x", "y"][lane % 2])
}

impl Scalar {
    fn text(&self) -> String {
        match self {
            Self::Literal(value) => format!("({value}.0)"),
            Self::Read(lane) => lane_name(*lane),
            Self::Subtract(a, b) => format!("({} - {})", a.text(), b.text()),
            Self::Min(a, b) => format!("min({}, {})", a.text(), b.text()),
            Self::Less(a, b) => format!("({} < {})", a.text(), b.text()),
            Self::Choose(parts) => format!("({} ? {} : {})", parts[0].text(), parts[1].text(), parts[2].text()),
            Self::Bump(lane) => format!("({}++)", lane_name(*lane)),
        }
    }

    fn run(&self, state: &mut State) -> f64 {
        match self {
            Self::Literal(value) => (*value).into(),
            Self::Read(lane) => state[*lane],
            Self::Subtract(a, b) => a.run(state) - b.run(state),
            Self::Min(a, b) => a.run(state).min(b.run(state)),
            Self::Less(a, b) => u8::from(a.run(state) < b.run(state)).into(),
            Self::Choose(parts) => parts[if parts[0].run(state) != 0.0 { 1 } else { 2 }].run(state),
            Self::Bump(lane) => {
                state[*lane] += 1.0;
                state[*lane] - 1.0
            }
        }
    }
}

fn block_text(block: &[Statement], depth: usize) -> String {
    let inner = |block| format!("{{ {} }}", block_text(block, depth + 1));
    let text = |statement| match statement {
        &Statement::Write(lane, ref value) => format!("{} = {};", lane_name(lane), value.text()),
        Statement::Spread(variable, value) => format!("w{variable} = {};", value.text()),
        Statement::Swap(to, from) => format!("w{to}.yx = w{from};"),
        Statement::If(arms, rest) => {
            let arms = arms.iter().map(|(condition, body)| format!("if ({}) {} else ", condition.text(), inner(body)));
            arms.chain([inner(rest)]).collect()
        }
        Statement::Twice(body) => format!("for (int i{depth} = 0; i{depth} < 2; i{depth}++) {}", inner(body)),
        Statement::Return(value) => format!("return {};", value.text()),
    };
    block.iter().map(text).collect()
}

/// `Err` holds what was returned.
fn run(block: &[Statement], state: &mut State) -> Result<(), f64> {
    block.iter().try_for_each(|statement| {
        match statement {
            Statement::Write(lane, value) => state[*lane] = value.run(state),
            Statement::Spread(variable, value) => {
                let value = value.run(state);
                state[variable * 2..][..2].fill(value);
            }
            Statement::Swap(to, from) => (state[to * 2 + 1], state[to * 2]) = (state[from * 2], state[from * 2 + 1]),
            Statement::If(arms, rest) => {
                run(arms.iter().find(|arm| arm.0.run(state) != 0.0).map_or(rest, |arm| &arm.1), state)?
            }
            Statement::Twice(body) => run(body, state).and_then(|()| run(body, state))?,
            Statement::Return(value) => return Err(value.run(state)),
        }
        Ok(())
    })
}

/// The result, then the six numbers, as Unreal would compute the graph.
fn evaluate(graph: &MaterialGraph, start: &State) -> Vec<f64> {
    let (mut values, mut results) = (Vec::<Vec<f64>>::new(), Vec::new());
    for node in &graph.nodes {
        let pins: Vec<_> = node.inputs.iter().map(|input| &values[input.node as usize]).collect();
        let at = |pin: usize, lane: usize| pins[pin][if pins[pin].len() == 1 { 0 } else { lane }];
        let lanes = |of: &dyn Fn(usize) -> f64| (0..pins.iter().map(|pin| pin.len()).max().unwrap()).map(of).collect();
        let value = match node.class.as_str() {
            "Constant" | "Constant2Vector" => node.title.split(", ").map(|text| text.parse().unwrap()).collect(),
            "FunctionInput" => start[node.title[1..].parse::<usize>().unwrap() * 2..][..2].to_vec(),
            "FunctionOutput" if node.title == "Result" => vec![at(0, 0)],
            "FunctionOutput" => vec![at(0, 0), at(0, 1)],
            "ComponentMask" => node.title.chars().map(|channel| pins[0]["RG".find(channel).unwrap()]).collect(),
            "AppendVector" => [&pins[0][..], &pins[1][..]].concat(),
            "Add" => lanes(&|lane| at(0, lane) + at(1, lane)),
            "Subtract" => lanes(&|lane| at(0, lane) - at(1, lane)),
            "Min" => lanes(&|lane| at(0, lane).min(at(1, lane))),
            "If" => lanes(&|lane| at((3 - at(0, 0).partial_cmp(&at(1, 0)).unwrap() as i8) as usize, lane)),
            class => panic!("unexpected {class}"),
        };
        if node.outputs.is_empty() {
            results.extend(&value);
        }
        values.push(value);
    }
    results
}

proptest! {
    #![proptest_config(Config { cases: 300, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_graph_computes_what_its_program_does(block in statements(), starts in prop::collection::vec([-2..3i8, -2..3, -2..3, -2..3, -2..3, -2..3], 8)) {
        let parameters = "inout float2 w0, inout float2 w1, inout float2 w2";
        let text = format!(
            "float Body({parameters}) {{ {} return 9; }} export float F({parameters}) {{ return Body(w0, w1, w2); }}",
            block_text(&block, 0)
        );
        let compilation = valid(&Project::single("Random.dss", &*text));
        for start in starts {
            let start = start.map(f64::from);
            let mut state = start;
            let result = run(&block, &mut state).err().unwrap_or(9.0);
            prop_assert_eq!(evaluate(&compilation.graphs[0], &start), [&[result], &state[..]].concat(), "{} from {:?}", text, start);
        }
    }
}
