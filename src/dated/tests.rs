use std::cmp::Reverse;

use jiff::civil::{Date, date};

use super::list::{Listing, total};
use super::*;
use crate::budget::{Budget, Exhausted};
use crate::grid::Line;
use crate::model::{Figure, Kind};
use crate::rng::Rng;

const LENIENT: Terms = Terms { min: 0, top_repeats: true };

pub fn random_top(rng: &mut Rng, largest: usize) -> Top {
    Top::new([(); 4].map(|()| rng.below(largest + 1) as u16)).unwrap()
}

/// How many cells below the top row repeat an earlier one.
fn repeats(square: &Square) -> usize {
    (4..16).filter(|&cell| square[..cell].contains(&square[cell])).count()
}

fn is_magic(square: &Square) -> bool {
    let sum = |line: Line| line.cells(4).map(|cell| square[cell.index(4)]).sum::<u16>();
    Figure::square(Kind::Magic, 4).lines().all(|line| sum(line) == sum(Line::Row(0)))
}

/// Every square in lexicographic order, from the ten lines alone.
pub fn brute_force(top: Top, most_repeats: usize) -> Vec<Square> {
    let ([a, b, c, d], sum) = (top.numbers(), top.sum());
    let rest = |first: u16, second: u16, third: u16| sum.checked_sub(first + second + third);
    let finish = |e, f, g, i| {
        let (h, m) = (rest(e, f, g)?, rest(a, e, i)?);
        let j = rest(d, g, m)?;
        // Row 3, column 4 and the diagonal settle k between them.
        let k = (sum + d + h).checked_sub(a + f + i + j)? / 2;
        let square =
            [a, b, c, d, e, f, g, h, i, j, k, rest(i, j, k)?, m, rest(b, f, j)?, rest(c, g, k)?, rest(a, f, k)?];
        (repeats(&square) <= most_repeats && is_magic(&square)).then_some(square)
    };
    let mut squares = Vec::new();
    for (e, f) in (0..=sum - a).flat_map(|e| (0..=sum - e).map(move |f| (e, f))) {
        for g in 0..=sum - e - f {
            squares.extend((0..=sum - a - e).filter_map(|i| finish(e, f, g, i)));
        }
    }
    squares
}

fn page(top: Top, terms: Terms, offset: u64, limit: usize) -> Listing {
    list(top, terms, offset, limit, &mut Budget::unlimited())
}

fn period(from: Date, to: Date) -> Period {
    Period::new(from, to).unwrap()
}

#[test]
fn pages_agree_with_brute_force_at_any_offset() {
    let mut rng = Rng::new(3);
    for _ in 0..30 {
        let (top, min) = (random_top(&mut rng, 28), rng.below(3) as u16);
        let mut all = brute_force(top, 0);
        all.retain(|square| square.iter().all(|&number| number >= min));
        for offset in [0, rng.below(all.len()), all.len().saturating_sub(3), all.len() + 9000] {
            let listing = page(top, Terms { min, ..LENIENT }, offset as u64, 300);
            assert_eq!(listing.total.unwrap().count(), all.len() as u64, "{top:?}");
            assert!(listing.squares.iter().eq(all.iter().skip(offset).take(300)), "{top:?} from {offset}");
        }
    }
}

#[test]
#[ignore = "slow"]
fn the_largest_tops_are_paged_to_their_last_square() {
    for top in [[999, 998, 997, 996], [999, 0, 3, 998], [0, 999, 998, 3], [1, 999, 40, 700]] {
        let top = Top::new(top).unwrap();
        let count = page(top, LENIENT, 0, 0).total.unwrap().count();
        let [middle, next] = [0, 1500].map(|further| page(top, LENIENT, count / 3 + further, 3000).squares);
        assert_eq!(middle[1500..], next[..1500]);
        assert!(
            middle.is_sorted_by(|a, b| a < b) && middle.iter().all(|square| is_magic(square) && repeats(square) == 0)
        );
        assert_eq!(page(top, LENIENT, count - 7, 100).squares.len(), 7);
    }
}

#[test]
fn a_spent_budget_gives_the_page_but_no_count() {
    let listing = list(Top::new([999, 998, 997, 996]).unwrap(), LENIENT, 0, 5, &mut Budget::limited(200_000));
    assert_eq!((listing.squares.len(), listing.seen, listing.total), (5, 5, Err(Exhausted)));
    let year = period(date(2050, 1, 1), date(2050, 12, 31));
    let cut_short = survey(year, Layout::Dmy, LENIENT, &mut Budget::limited(100_000));
    assert!(!cut_short.complete && (1..365).contains(&cut_short.days.len()));
}

fn dates_with_no_square(to: Date) -> [usize; 3] {
    let days = survey(period(date(2000, 1, 1), to), Layout::Dmy, Terms::default(), &mut Budget::unlimited()).days;
    let with =
        |code| days.iter().filter(|(_, total)| total.obstacle().is_some_and(|found| found.code() == code)).count();
    ["top-repeats", "total-too-small", "no-completion"].map(with)
}

#[test]
#[ignore = "slow"]
fn this_century_has_3590_dates_with_no_square() {
    assert_eq!(dates_with_no_square(date(2099, 12, 31)), [3424, 74, 92]);
}

#[test]
fn the_small_totals_all_fall_in_the_first_years() {
    assert_eq!(dates_with_no_square(date(2009, 12, 31))[1], 74);
}

/// What `best` makes least.
fn demerits(square: &Square) -> impl Ord + std::fmt::Debug + use<> {
    let makes_total =
        |group: &&[usize; 4]| group.iter().map(|&cell| square[cell]).sum::<u16>() == square[..4].iter().sum::<u16>();
    let shapes = patterns::SHAPES.iter().flat_map(|shape| shape.groups).filter(makes_total).count();
    (repeats(square), square[4..].contains(&0), square.iter().copied().max(), Reverse(shapes))
}

#[test]
fn no_square_is_better_than_the_best() {
    let mut rng = Rng::new(4);
    let hard = [[0; 4], [1, 1, 20, 0], [7, 6, 20, 0], [12, 12, 20, 12]].map(|top| Top::new(top).unwrap());
    for top in hard.into_iter().chain((0..40).map(|_| random_top(&mut rng, 18))) {
        let found = best(top, &mut Budget::unlimited()).unwrap();
        let all = brute_force(top, repeats(&found));
        assert!(all.contains(&found));
        assert_eq!(Some(demerits(&found)), all.iter().map(demerits).min(), "{top:?}");
    }
}

fn check_best_squares(stride: usize) {
    for (day, date) in period(date(1900, 1, 1), date(2099, 12, 31)).dates().step_by(stride).enumerate() {
        // Every date in the default layout, and every third in another.
        for layout in [Layout::Dmy].into_iter().chain([Layout::Mdy, Layout::Ymd].get(day % 6).copied()) {
            let (top, budget) = (layout.top(date), &mut Budget::unlimited());
            let found = best(top, budget).unwrap();
            assert!(is_magic(&found) && found[..4] == top.numbers(), "{date}");
            let is_clean = compromise(&found).is_none();
            assert_eq!(is_clean, top.repeat().is_none() && repeats(&found) == 0, "{date}");
            assert!(is_clean || total(top, Terms::default(), budget).unwrap().count() == 0, "{date}");
        }
    }
}

#[test]
fn a_sample_of_dates_have_best_squares() {
    check_best_squares(211);
}

#[test]
#[ignore = "slow"]
fn every_date_from_1900_to_2099_has_a_best_square() {
    check_best_squares(1);
}

#[test]
fn a_normal_square_has_86_groups_of_which_ten_are_lines() {
    let found = patterns(&[16, 3, 2, 13, 5, 10, 11, 8, 9, 6, 7, 12, 4, 15, 14, 1]);
    assert_eq!(found.len(), 76);
    assert_eq!(found.iter().filter(|pattern| pattern.name == Some("a quarter")).count(), 4);
}

#[test]
fn a_date_is_read_however_it_is_typed_unless_it_is_ambiguous() {
    for text in
        ["2001-02-13", "2001/2/13", "20010213", "13-02-2001", "2.13.2001", "13 Feb 2001", " February 13th, 2001"]
    {
        assert_eq!(read_date(text), Ok(date(2001, 2, 13)), "{text}");
    }
    assert_eq!(read_date("12-12-2012"), Ok(date(2012, 12, 12)));
    for (text, code, cause) in [
        ("10-02-2001", "ambiguous-date", "10 February 2001 or 2 October 2001"),
        ("10-02-01", "bad-date", "no year of four digits"),
        ("2001-02-29", "no-such-date", "February 2001 has days 1 to 28"),
        ("2001-13-02", "no-such-date", "no month 13"),
        ("2001-02", "bad-date", "not a date"),
        ("-2001-02-10", "bad-date", "not a date"),
        ("2001-éé-10", "bad-date", "not a date"),
    ] {
        let refusal = read_date(text).unwrap_err();
        assert!(refusal.code.name() == code && refusal.detail.contains(cause), "{text}: {refusal:?}");
    }
}

/// Checks an obstacle against every square that the ten lines allow, and gives what its words must show.
fn check_obstacle(obstacle: Obstacle, top: Top, terms: Terms) -> String {
    let (numbers, squares) = (top.numbers(), brute_force(top, 0));
    let is_barred = top.repeat().is_some() && !terms.top_repeats;
    assert!(is_barred || squares.iter().all(|square| square.iter().any(|&number| number < terms.min)));
    let has_square = |min: u16| squares.iter().any(|square| square.iter().all(|&number| number >= min));
    match obstacle {
        Obstacle::Repeat(number) | Obstacle::RepeatAndMore(number) => {
            assert_eq!(has_square(terms.min), matches!(obstacle, Obstacle::Repeat(_)));
            assert!(!terms.top_repeats && numbers.iter().filter(|&&other| other == number).count() > 1);
            format!("repeats {number}.")
        }
        Obstacle::BelowMin { number, min } | Obstacle::BelowMinAndMore { number, min } => {
            assert_eq!(has_square(number), matches!(obstacle, Obstacle::BelowMin { .. }));
            assert!(min == terms.min && number < min && numbers.iter().min() == Some(&number));
            format!("holds {number}, but no number may be below {min}.")
        }
        Obstacle::SmallTotal { sum, least, min } => {
            assert_eq!((sum, 4 * least, min), (numbers.iter().sum(), (min..min + 16).map(u32::from).sum(), terms.min));
            assert!(u32::from(sum) < least && top.repeat().is_none());
            format!("{sum}, less than {least}:")
        }
        Obstacle::NoPair { cells, like: [first, second], min } => {
            let ([one, other], sum) = (if cells.contains("corners") { [12, 15] } else { [13, 14] }, first + second);
            assert!(brute_force(top, 12).iter().all(|square| square[one] + square[other] == sum));
            let is_free = |number: u16| number >= terms.min && !numbers.contains(&number);
            assert!(min == terms.min && !(0..=sum).any(|low| 2 * low != sum && is_free(low) && is_free(sum - low)));
            format!("{first} + {second}, and no two different unused numbers from {min} up")
        }
        Obstacle::Exhaustive => "exhaustive".into(),
    }
}

#[test]
fn every_obstacle_comes_up_and_is_true() {
    let (mut rng, mut seen) = (Rng::new(11), std::collections::HashSet::new());
    for _ in 0..300 {
        let (top, terms) =
            (random_top(&mut rng, 14), Terms { min: rng.below(3) as u16, top_repeats: rng.below(2) == 0 });
        let Some(obstacle) = total(top, terms, &mut Budget::unlimited()).unwrap().obstacle() else { continue };
        assert!(obstacle.to_string().contains(&check_obstacle(obstacle, top, terms)), "{obstacle}");
        seen.insert(std::mem::discriminant(&obstacle));
    }
    assert_eq!(seen.len(), 7);
}
