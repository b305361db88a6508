use super::*;
use crate::construct::random_square;
use crate::model::{Kind, Values};
use crate::puzzle::{Difficulty, Edition, MAX_EXPLAINED_ORDER, explain, generate};
use crate::rng::Rng;

fn ask(problem: &Problem, id: Option<PuzzleId>) -> Hint {
    hint(problem, id, &mut Budget::unlimited()).unwrap()
}

fn normal(picture: &str) -> Problem {
    Problem::sketch(picture, Rules::default())
}

/// Follows the hints to the end, and names each one.
fn follow(mut problem: Problem) -> Vec<&'static str> {
    let mut names = Vec::new();
    loop {
        let (name, step) = match ask(&problem, None) {
            Hint::Solved => return names,
            Hint::Step(step) => ("step", step),
            Hint::Choice(step) => ("choice", step),
            Hint::Stuck(step) => ("stuck", step),
            other => panic!("{other:?} after {names:?}"),
        };
        step.reasoning.assert_teaches(step.cell, &format!("{:#}", step.value), problem.order());
        let mut clues = problem.clues().clone();
        assert_eq!(clues[step.cell].replace(step.value), None);
        problem = Problem::new(clues, problem.rules().clone()).unwrap();
        names.push(name);
    }
}

#[test]
fn the_empty_three_by_three_is_finished_by_choices_and_steps() {
    let names = follow(normal("_ _ _ / _ _ _ / _ _ _"));
    assert_eq!((names.len(), &names[..3]), (9, &["choice", "choice", "step"][..]));
    assert!(!names.contains(&"stuck"));
}

#[test]
fn hints_finish_a_blank_grid_under_any_rules() {
    for kind in [Kind::Magic, Kind::SemiMagic, Kind::Pandiagonal, Kind::Associative] {
        for values in [Values::Normal, Values::Range { min: -3, max: 20 }, Values::Distinct, Values::Any] {
            let blank = Problem::new(Grid::filled(4, None), Rules { kind, values, ..Rules::default() }).unwrap();
            assert_eq!(follow(blank)[0], "choice");
        }
    }
}

#[test]
fn one_answer_beyond_the_techniques_is_stuck_but_gives_a_cell() {
    assert_eq!(follow(normal("_ 11 15 7 _ / _ 8 _ 2 _ / _ _ _ 24 _ / _ _ 4 _ _ / 16 1 _ _ _"))[0], "stuck");
}

#[test]
fn a_grid_with_no_answer_gets_no_step() {
    for picture in ["2 _ _ / _ 7 _ / _ _ 6", "1 9 _ / _ _ _ / _ _ _", "1 2 3 / 4 5 6 / 7 8 9"] {
        assert!(matches!(ask(&normal(picture), None), Hint::Unsolvable { .. }), "{picture}");
    }
}

#[test]
fn a_player_who_fills_cells_in_any_order_is_never_left_stuck() {
    let mut rng = Rng::new(2);
    for seed in 0..120 {
        let level = Difficulty::ALL[1 + seed % 3];
        let puzzle = generate(Edition::First, 4 + seed % 2, level, seed as u64, &mut Budget::unlimited()).unwrap();
        let clues = Grid::from_fn(puzzle.clues.order(), |cell| {
            (puzzle.clues[cell].is_some() || rng.below(10) == 0).then(|| puzzle.solution[cell].into())
        });
        let names = follow(Problem::new(clues, Rules::default()).unwrap());
        assert!(names.iter().all(|&name| name == "step"), "{}: {names:?}", puzzle.id());
    }
}

#[test]
fn with_an_id_a_mistake_comes_first_and_then_a_lost_clue() {
    let id = || "a3a031".parse().ok();
    let mistake = ask(&normal("_ 3 _ / 1 5 _ / _ _ 4"), id());
    assert!(matches!(mistake, Hint::Mistake { cell: Cell { row: 2, col: 2 }, .. }), "{mistake:?}");
    let lost = ask(&normal("_ _ _ / 1 5 _ / _ _ _"), id());
    let Hint::Step(Step { technique: "clue", reasoning, .. }) = lost else { panic!("{lost:?}") };
    reasoning.assert_teaches(Cell::new(0, 1), "3", 3);
    assert!(matches!(ask(&normal("8 3 4 / 1 5 9 / 6 7 2"), id()), Hint::Solved));
}

#[test]
fn an_id_must_match_the_grid_and_the_rules() {
    let semi_magic = Problem::sketch("_ 3 _ / 1 _ _ / _ _ _", Rules { kind: Kind::SemiMagic, ..Rules::default() });
    for problem in [normal("_ _ / _ _"), semi_magic] {
        let refusal = hint(&problem, "a3a031".parse().ok(), &mut Budget::unlimited()).unwrap_err();
        assert_eq!(refusal.code.name(), "puzzle-mismatch");
    }
}

#[test]
fn a_search_that_runs_out_claims_nothing() {
    let mut clues = Grid::filled(40, None);
    clues[Cell::new(3, 5)] = Some(7.into());
    let problem = Problem::new(clues, Rules::default()).unwrap();
    assert!(matches!(hint(&problem, None, &mut Budget::limited(0)), Ok(Hint::OutOfBudget(None))));
}

#[test]
fn the_working_leads_to_whichever_solution_it_is_given() {
    let problem = normal("_ _ _ / _ _ _ / _ _ _");
    for solution in Grid::new(3, [2, 7, 6, 9, 5, 1, 4, 3, 8].map(Number::from).to_vec()).symmetries() {
        let steps = explain(&problem, &solution, &mut Budget::unlimited()).unwrap();
        assert_eq!((steps.len(), steps[0].technique, steps[1].technique), (9, "centre", Step::CHOICE));
        assert!(steps.iter().all(|step| step.value == solution[step.cell] && step.technique != Step::SEARCH));
    }
}

#[test]
fn the_working_fills_each_gap_once_under_any_rules_up_to_the_largest_order() {
    let budget = &mut Budget::unlimited();
    for (order, values) in [(4, Values::Any), (5, Values::Distinct), (MAX_EXPLAINED_ORDER, Values::Normal)] {
        let solution = random_square(order, &mut Rng::new(3), budget).unwrap().map(|&number| Number::from(number));
        let mut clues = Grid::from_fn(order, |cell| (cell.index(order) % 7 == 0).then_some(solution[cell]));
        let problem = Problem::new(clues.clone(), Rules { values, ..Rules::default() }).unwrap();
        for step in explain(&problem, &solution, budget).unwrap() {
            step.reasoning.assert_teaches(step.cell, &format!("{:#}", step.value), order);
            assert_eq!(clues[step.cell].replace(step.value), None);
        }
        assert_eq!(clues.complete(), Some(solution));
    }
}

#[test]
fn the_longest_lines_and_names_are_taught_in_short_parts() {
    let mut rng = Rng::new(5);
    for (kind, order) in
        [(Kind::Magic, 99), (Kind::Pandiagonal, 7), (Kind::Pandiagonal, 13), (Kind::Bordered, 9), (Kind::Franklin, 8)]
    {
        let square = crate::construct::normal_square(kind, order).unwrap().map(|&number| Number::from(number));
        for values in [Values::Normal, Values::Any].iter().cycle().take(if order > 13 { 2 } else { 40 }) {
            let kept = if order > 13 { 995 } else { 300 + rng.below(400) };
            let clues = square.map(|&number| (rng.below(1000) < kept).then_some(number));
            let problem = Problem::new(clues, Rules { kind, values: values.clone(), ..Rules::default() }).unwrap();
            for step in deductions(&problem, &mut Budget::unlimited()).unwrap() {
                step.reasoning.assert_teaches(step.cell, &format!("{:#}", step.value), order);
            }
        }
    }
}

#[test]
fn a_most_perfect_grid_is_worked_by_its_blocks_and_pairs() {
    let rules = |values| Rules { kind: Kind::MostPerfect, values, ..Rules::default() };
    let Hint::Step(step) = ask(&Problem::sketch(&format!("1{}", " _".repeat(15)), rules(Values::Normal)), None) else {
        panic!("no step")
    };
    assert_eq!(
        step.reasoning.to_string(),
        "A line makes 34. With 2 cells to its 4, the pair of cells half a diagonal apart that starts at row 1, \
         column 1 makes 2 × 34 ÷ 4 \
         = 17. It has 1 so far. So row 3, column 3 is 17 − 1 = 16."
    );
    for (order, values) in [(8, Values::Normal), (8, Values::Any), (16, Values::Distinct)] {
        let square = crate::construct::normal_square(Kind::MostPerfect, order).unwrap().map(|&number| number.into());
        let edges = Grid::from_fn(order, |cell| (cell.row == 0 || cell.col == 0).then_some(square[cell]));
        let steps = explain(&Problem::new(edges, rules(values)).unwrap(), &square, &mut Budget::unlimited()).unwrap();
        assert_eq!(steps.len(), (order - 1).pow(2));
        assert!(steps.iter().all(|step| (step.technique, step.value) == ("last-in-group", square[step.cell])));
    }
}
