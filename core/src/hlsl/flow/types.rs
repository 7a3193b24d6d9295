//! Types that a profile lacks, or cannot use in some way.

use super::{
    Machine, causes,
    value::{Id, ZERO},
};
use crate::{
    hlsl::{Profile, tree::*},
    types::{Precision, Type},
};

impl Machine<'_> {
    /// Of a variable that is declared, or gets a value. fxc minds a `double` only in the second case.
    pub(super) fn check_precision(&mut self, id: VariableId, gets_a_value: bool) {
        let variable = &self.module[id];
        let Some((profile, name)) = self.profile.filter(|_| variable.ty.numeric().is_some()) else { return };
        let precision = variable.interface.precision;
        if let Some(cause) = profile.lack_of(precision).filter(|_| gets_a_value || precision != Precision::Double) {
            self.refuse(cause(variable.name.span, &variable.name.text, name));
        }
    }

    /// Of an index that is no constant.
    pub(super) fn check_choice_of_resource(&mut self, array: ExprId, index: ExprId, value: Id) {
        let Type::Array(element, 2..) = &self.module[array].ty else { return };
        // With integers, a branch on `index == 1` tells fxc the index.
        let may_be_known = self.is(Profile::has_integers) && self.path.whole_reason != ZERO;
        if element.is_resource() && self.values[value].is_open() {
            let is_sure = self.path.is_sure() && !may_be_known;
            self.report(causes::resource_at_unknown_index(self.module[index].span), is_sure);
        }
    }
}
