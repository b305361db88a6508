use std::collections::BTreeSet;

use jiff::ToSpan;

use super::*;

fn puzzles(date: Date) -> [Puzzle; 2] {
    daily(date, &mut Budget::unlimited()).unwrap()
}

fn standard_form(square: &Grid<u8>) -> Grid<u8> {
    square.symmetries().min().unwrap()
}

/// People have played these. If this fails, undo the change: do not update the ids.
#[test]
fn released_dates_keep_their_puzzles() {
    let dates = FIRST_DAY.series(1.day()).take(7).chain([date(2026, 12, 25), date(2100, 3, 1), Date::MAX]);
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
            "a4pso0a54fd896 a5p3f6lbc54i79gn82lo6",
            "a40gf0d2b1e a5o4l9bmjnpc54lg9i",
        ]
    );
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

#[test]
fn any_880_days_use_every_small_answer_once() {
    let forms: BTreeSet<_> =
        (500..1380).map(|day| standard_form(&small_answer(day, &mut Rng::new(day as u64)))).collect();
    assert_eq!(forms.len(), 880);
}

#[test]
fn a_large_answer_is_in_its_days_pile_whichever_way_it_is_turned() {
    for day in [0, 1, 365, 366, 100_000] {
        let answer = large_answer(day, &mut Rng::new(day as u64), &mut Budget::unlimited()).unwrap();
        assert!(answer.symmetries().all(|turned| pile(&turned) == day % 366));
    }
}
