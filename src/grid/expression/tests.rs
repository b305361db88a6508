use num_rational::BigRational;

use super::*;
use crate::grid::read;
use crate::rng::Rng;

#[test]
fn expressions_are_simplified_or_refused_with_their_cause() {
    for (text, expected) in [
        ("2x", "2x"),
        ("2*x", "2x"),
        ("x + 1", "x+1"),
        ("8a−2b", "8a-2b"),
        ("-x", "-x"),
        ("-x+5", "5-x"),
        ("x + -3", "x-3"),
        ("3(x+1)", "3x+3"),
        ("(x+1)/2", "x/2+1/2"),
        ("(1/2)x", "x/2"),
        ("-(a-b)*2", "2b-2a"),
        ("0.5y", "0.5y"),
        ("1+2e", "2*e+1"),
        ("x-x", "0"),
        ("o+o", "2*o"),
    ] {
        assert_eq!(text.parse::<Expression>().unwrap().to_string(), expected);
    }
    for (text, cause) in [
        ("x^2", "has a power"),
        ("x**2", "has a power"),
        ("2x²", "has a power"),
        ("xy", "multiplies unknowns"),
        ("x(x+1)", "multiplies unknowns"),
        ("1/x", "divides by an unknown"),
        ("x/0", "divides by 0"),
        ("1/2x", "two ways"),
        ("x+", "not a number or an expression"),
        ("(x", "not a number or an expression"),
        ("x 2", "not a number or an expression"),
        ("(((((((((x)))))))))", "over 8 deep"),
        (&"+x".repeat(101), "too long"),
        ("100000000000000000000*100000000000000000000x", "too long"),
    ] {
        assert!(text.parse::<Expression>().unwrap_err().detail.contains(cause), "{text}");
    }
}

#[test]
fn every_format_has_expressions() {
    for text in [
        "(x+1)/2 -y / 3 2(x+1)",
        "Find x\n(x + 1)/2, -y\n3, 2 (x + 1)",
        "x/2 + 1/2\t-y\n3\t2*x + 2",
        "| A | B |\n|---|---|\n| (x+1)/2 | -y |\n| 3 | 2x+2 |",
        "[x/2+1/2 -y; 3 2*x+2]",
        r#"[["(x + 1) / 2", "−y"], [3, "2x+2"]]"#,
        r"\begin{pmatrix}\frac{x+1}{2} & -y \\ 3 & 2x + 2\end{pmatrix}",
    ] {
        let cells = read::text(text).expect(text).letters.cells;
        let written = Vec::from_iter(cells.iter().map(|(cell, expression)| (cell.index(2), expression.to_string())));
        assert_eq!(written, [(0, "x/2+1/2".into()), (1, "-y".into()), (3, "2x+2".into())], "{text}");
    }
    let plain = read::text("V1,V2\n1e3,NaN\nx,NA").unwrap().without_unknowns().unwrap();
    assert_eq!(plain.grid.cells(), [Some(1000.into()), None, None, None]);
}

#[test]
fn what_is_written_reads_back_as_a_cell() {
    let mut rng = Rng::new(1);
    for _ in 0..2000 {
        let mut ratio = || BigRational::new((rng.below(9) as i32 - 4).into(), [1, 1, 2, 3][rng.below(4)].into());
        let mut form = Linear::from(ratio());
        "eEx".chars().for_each(|letter| form.add(&Linear::variable(letter), &ratio()));
        let expression = Expression { form, notation: [Notation::Decimal, Notation::Fraction][rng.below(2)] };
        let reading = read::text(&format!("{expression} 2y\n_ _")).unwrap();
        let first = reading.grid.cells()[0].map_or_else(|| reading.letters.cells[0].1.clone(), Expression::from);
        assert_eq!(first.form, expression.form, "{expression}");
    }
}

#[test]
fn a_letter_typed_for_a_digit_is_no_unknown() {
    for text in ["1O", "2o", "1I", "1l"] {
        assert!(text.parse::<Expression>().unwrap_err().detail.contains("mistyped"), "{text}");
    }
    assert!(["2l", "2*O", "O+1"].iter().all(|text| text.parse::<Expression>().is_ok()));
}

#[test]
fn a_decimal_that_outgrows_a_number_is_refused() {
    assert_eq!("x+1444444444444444444144444438+0.766".parse::<Expression>().unwrap_err().code, Code::NumberTooLarge);
}
