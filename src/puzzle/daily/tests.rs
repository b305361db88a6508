use std::collections::{BTreeMap, BTreeSet};

use jiff::ToSpan;

use super::*;
use crate::puzzle::dig::dig;

fn puzzles(date: Date) -> [Puzzle; 2] {
    daily(date, &mut Budget::unlimited()).unwrap()
}

fn standard_form(square: &Grid<u8>) -> Grid<u8> {
    square.symmetries().min().unwrap()
}

/// People have played these. If this fails, undo the change: do not update the ids.
#[test]
fn released_dates_keep_their_puzzles() {
    let dates = FIRST_DAY.series(1.day()).take(7).chain([date(2026, 12, 25), date(2027, 1, 31)]);
    let ids: Vec<_> = dates.map(|date| puzzles(date).map(|puzzle| puzzle.id().to_string()).join(" ")).collect();
    assert_eq!(
        ids,
        [
            "a4ic40d796b a5r312ef3ajlhbpdnk",
            "a4c5g1756924 a5ih3kh7il5opmh2j",
            "a4g0c1ag61 a5hc72om52dea6gb4",
            "a4kj00dba57 a550ibua9efgnk7hjl",
            "a4kc4062c7e a5h26a9bnicg2eh3",
            "a4cpi145863g72 a5f4idtakgcdb52ejn41f",
            "a4q8d1f6e8d95g a5ies1ank26fic1egb",
            "a43c20728a3 a5b7c4olg8a9n4bkmo",
            "a4c121856a3 a5l407m8bgh93in52",
        ]
    );
}

/// As frozen as the first edition.
#[test]
fn second_edition_dates_keep_their_puzzles() {
    let dates = date(2027, 2, 1).series(1.day()).take(7).chain([date(2100, 3, 6), Date::MAX]);
    let ids: Vec<_> = dates.map(|date| puzzles(date).map(|puzzle| puzzle.id().to_string()).join(" ")).collect();
    assert_eq!(
        ids,
        [
            "a4d4d128d193ag a5tnip28n79dj1m2f6ogc",
            "a4ee117b2d854f a528idtaji6ek89fg1",
            "a4o8q092f3d1 a5s6gqoiajg1k9p6b3",
            "a4c541gbf57a a5nks09hj1negclfkm",
            "a454e0c9b21a a5mj30e7n2hkcbd4o3",
            "a4j041594f2 a5am2pcbkc6j89pemd",
            "a49o003a26 a52pccocn72do4bmk",
            "a48cg1e2567 a5e8j4cp25nc78ifb",
            "a4g5a016c58 a58sqp51ogdaie89cf2"
        ]
    );
}

#[test]
fn the_second_edition_starts_on_a_monday() {
    let editions = [date(2027, 1, 31), date(2027, 2, 1)].map(|date| edition_on(day_number(date).unwrap()));
    assert_eq!((editions, date(2027, 2, 1).weekday()), (Edition::ALL, jiff::civil::Weekday::Monday));
}

#[test]
fn the_week_starts_easy_and_rises_each_day() {
    let monday = date(2025, 1, 6);
    let week: Vec<_> =
        monday.series(1.day()).take(7).map(|date| puzzles(date).map(|puzzle| puzzle.difficulty)).collect();
    assert_eq!((week[0], week[6]), ([Easy; 2], [Expert; 2]));
    assert!(week.is_sorted_by(|today, next| today != next && today[0] <= next[0] && today[1] <= next[1]));
}

#[test]
fn the_series_has_a_first_day() {
    assert_eq!(day_number(FIRST_DAY), Ok(0));
    assert_eq!(day_number(date(2024, 12, 31)).unwrap_err().code.name(), "before-first-day");
}

/// The days of one lap of the second edition, after which its hands repeat.
const LAP: usize = 55 * 7;

#[test]
fn no_form_is_offered_twice_within_a_year_even_across_the_editions() {
    let mut last_seen = BTreeMap::new();
    for day in 0..SECOND_EDITION_DAY + 3 * LAP {
        for place in hand(day) {
            let before = last_seen.insert(place % 880, day);
            assert!(before.is_none_or(|before| day - before > 366), "days {before:?} and {day}");
        }
    }
    assert_eq!(hand(SECOND_EDITION_DAY + LAP).start, hand(SECOND_EDITION_DAY).start + 880);
}

#[test]
fn a_day_draws_each_form_of_its_hand_and_no_other() {
    let (mut rng, mut all) = (Rng::new(1), BTreeSet::new());
    for day in SECOND_EDITION_DAY - 2..SECOND_EDITION_DAY + 8 {
        let forms: BTreeSet<_> = (0..40).map(|_| standard_form(&small_answer(day, &mut rng))).collect();
        assert_eq!(forms.len(), hand(day).len());
        assert!(forms.into_iter().all(|form| all.insert(form)));
    }
}

/// A day draws from its hand until it has a puzzle, so this shows that every date has one, for ever.
#[test]
#[ignore = "slow"]
fn every_hand_has_a_form_with_a_puzzle_of_its_days_level() {
    let (mut rng, budget) = (Rng::new(0), &mut Budget::unlimited());
    for since in 0..LAP {
        let (day, recipe) = (SECOND_EDITION_DAY + since, Edition::Second.recipe(4, WEEK[since % 7][0]));
        let has_puzzle = |_| dig(&small_answer(day, &mut rng), recipe, &mut rng, budget).unwrap().is_some();
        assert!((0..200).any(has_puzzle), "day {day}");
    }
}

#[test]
#[ignore = "slow"]
fn the_years_either_side_of_the_change_of_edition_repeat_no_answer() {
    let mut last_seen = BTreeMap::new();
    for (day, date) in date(2026, 2, 1).series(1.day()).take(365 + 366).enumerate() {
        let puzzles = puzzles(date);
        assert_eq!(
            puzzles.each_ref().map(|puzzle| puzzle.difficulty),
            WEEK[date.weekday().to_monday_zero_offset() as usize]
        );
        for puzzle in puzzles {
            assert!(last_seen.insert(standard_form(&puzzle.solution), day).is_none_or(|before| day - before > 366));
        }
    }
}

#[test]
fn a_large_answer_is_in_its_days_pile_whichever_way_it_is_turned() {
    for day in [0, 1, 365, 366, 100_000] {
        let answer = large_answer(day, &mut Rng::new(day as u64), &mut Budget::unlimited()).unwrap();
        assert!(answer.symmetries().all(|turned| pile(&turned) == day % 366));
    }
}
