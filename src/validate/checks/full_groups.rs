//! Groups that are full, and make the wrong amount.

use std::fmt::Display;

use super::{in_group, is_pair};
use crate::model::Group;
use crate::validate::flaws::{Flaw, FlawCode, Flaws};
use crate::validate::measure::{Arithmetic, Measure};
use crate::validate::totals::{Totals, commonest};

pub fn lines(totals: &Totals<impl Measure>, flaws: &mut Flaws) {
    let Some(target) = &totals.target else { return };
    let lines = totals.lines().iter().enumerate();
    let wrong = lines.filter(|(_, total)| total.gaps == 0 && Some(&total.made) != target.amount.as_ref());
    flaws.add_all(wrong, |(line, _)| wrong_amount(totals, line, format_args!("not {}", target.written)));
}

/// The groups that are not lines, such as pairs of opposite cells and the user's own.
pub fn others(totals: &Totals<impl Arithmetic>, flaws: &mut Flaws) {
    let figure = totals.figure();
    for family in figure.families().iter().map(|&family| figure.groups_of(family)) {
        if !family.is_empty() && figure.name(family.start).line().is_none() {
            shares(totals, family, flaws);
        }
    }
    shares(totals, figure.own_groups().filter(|&group| totals.own_total(group).is_none()), flaws);
    let stated = figure.own_groups().filter_map(|group| Some((group, totals.own_total(group)?)));
    let wrong = stated.filter(|&(group, total)| {
        totals.groups[group].gaps == 0 && totals.groups[group].made != totals.measure.stated(total)
    });
    flaws.add_all(wrong, |(group, total)| wrong_amount(totals, group, format_args!("not {total:#}")));
}

/// Holds groups to their shares of the line total. Without one that they can share, they are held to one another.
fn shares<M: Measure>(totals: &Totals<M>, groups: impl Iterator<Item = usize> + Clone, flaws: &mut Flaws) {
    let (figure, measure) = (totals.figure(), totals.measure);
    let Some(size) = groups.clone().next().map(|first| figure.parts(first)) else { return };
    let full = groups.filter(|&group| totals.groups[group].gaps == 0);
    let scaled = |group: usize| M::share(&totals.groups[group].made, size, figure.parts(group));
    let ruled = totals.target.as_ref().and_then(|target| M::share(target.amount.as_ref()?, size, figure.order()));
    let is_ruled = ruled.is_some();
    let Some(share) = ruled.or_else(|| commonest(full.clone().filter_map(scaled))) else { return };
    let agrees = |&group: &usize| M::agree((&totals.groups[group].made, figure.parts(group)), (&share, size));
    let model = if is_ruled { None } else { full.clone().find(agrees).map(|group| figure.name(group)) };
    flaws.add_all(full.filter(|group| !agrees(group)), |group| {
        let parts = figure.parts(group);
        let wanted = match M::share(&share, parts, size) {
            Some(wanted) => Some(measure.written(&wanted)),
            None => measure.written_part(&M::times(&share, parts), size),
        };
        let aim = match (wanted, model) {
            (Some(wanted), None) => format!("not {wanted}"),
            (Some(wanted), Some(model)) => format!("but needs {wanted} to agree with {model}"),
            (None, None) => "which is not its share of the total".to_owned(),
            (None, Some(model)) => format!("which does not agree with {model}"),
        };
        wrong_amount(totals, group, aim)
    });
}

fn wrong_amount<M: Measure>(totals: &Totals<M>, group: usize, aim: impl Display) -> Flaw {
    let (name, made) = (totals.figure().name(group), totals.measure.written(&totals.groups[group].made));
    let code = if is_pair(name) { FlawCode::WrongPair } else { FlawCode::WrongSum };
    let verb = if name == Group::Centre { "is" } else { M::VERB };
    in_group(totals.figure(), group, code, format!("{verb} {made}, {aim}"))
}
