//! Building a magic square.

mod rows;

use std::num::IntErrorKind;

use self::rows::SquareReply;
use crate::budget::{Budget, Halt};
use crate::construct::{Method, Params, Recipe};
use crate::grid::Number;
use crate::jobs::common::look::{LookOptions, look};
use crate::jobs::common::seed::MAX_SEED;
use crate::jobs::input::{Request, Spec, TimeOptions, options};
use crate::jobs::job::{Input, Job};
use crate::jobs::output::{Body, Format, Formats, Lifetime, Reply, Status, schema_or_timeout};
use crate::model::Kind;
use crate::refusal::{Code, Refusal, quoted};
use crate::render::{self, Look};

pub static SQUARES: Job = Job {
    summary: "Build a magic square",
    details: "With no option, the grid equals Octave's `magic(n)`. Large squares are written as they are made; `svg` \
        and `pdf` go up to order 100. An order, kind or total that has no square, such as order 2, is refused with the \
        reason, as `no-such-square` or `impossible-sum`. Where a kind may exist but is not built, the code is \
        `no-method`.",
    input: Input::Argument(Spec::new::<usize>("n", "The order.").documented_range(1, 10_000).example("4")),
    options: &[SquareOptions::SPECS, TimeOptions::SPECS, LookOptions::SPECS],
    formats: Formats::SQUARES,
    schema: schema_or_timeout::<SquareReply>,
    run,
};

options! {
    struct SquareOptions {
        /// Odd orders: `siamese`. Multiples of 4: `block-diagonal` (the default) or `middle-band`. Other even orders:
        /// `strachey` (the default), `quadrant` or `lux`. It combines only with `start` and `step`.
        method: Option<Method>,
        /// `pandiagonal`: orders from 4, but not 4k+2. `associative`: all but 4k+2. `ultramagic`: from 5, but not 4k+2.
        /// `most-perfect`: multiples of 4. `bordered`: from 5. `franklin`: multiples of 8. `bimagic`: 8, 9, 16, 25,
        /// 27, 32 and every order in which each prime factor comes at least twice, and a factor 2 at least three times.
        /// These combine only with `start` and `step`. `magic` is the same as no `kind`.
        kind: Option<Kind>,
        /// Draws a random square, up to order 1,000. A seed gives the same square in every release. At orders 3 and 4
        /// every square of 1..n² is equally likely; from order 5 up some are likelier than others.
        #[with(range(0, MAX_SEED))]
        seed: Option<u64>,
        /// The number in place of 1, such as `-4`, `0.5` or `3/4`. No number, the total included, may pass 30 digits.
        start: Option<Number>,
        /// The difference between one number and the next; not 0. The default is 1.
        step: Option<Number>,
        /// A whole line total, up to order 100, made of different whole numbers as close together as they can be.
        /// Order 3 needs a multiple of 3. It combines only with `seed`.
        sum: Option<Number>,
    }
}

fn run(request: Request, budget: &mut Budget) -> Result<Reply, Halt> {
    let SquareOptions { method, kind, seed, start, step, sum } = SquareOptions::read(&request.options)?;
    let kind = kind.filter(|&kind| kind != Kind::Magic);
    let params = Params { method, kind, seed, start, step, sum };
    let (recipe, format) = (Recipe::new(read_order(request.argument())?, params)?, request.format());
    let body = build(recipe, format, &look(&request)?, budget);
    let reply = body.map(|body| Reply { lifetime: Some(Lifetime::Forever), ..Reply::new(Status::Done, format, body) });
    request.output.or_timed_out(reply)
}

fn build(recipe: Recipe, format: Format, look: &Look, budget: &mut Budget) -> Result<Body, Halt> {
    Ok(match format {
        Format::Json | Format::Ndjson => rows::body(recipe.make(budget)?, None),
        Format::Table(table) => rows::body(recipe.make(budget)?, Some(table)),
        Format::Picture(picture) => {
            render::check_drawable(recipe.order(), 1)?;
            let page = render::squares_page(&[recipe.make(budget)?.grid()], look)?;
            Body::Bytes(picture.draw(&[page], budget)?)
        }
    })
}

/// A whole number that no `usize` holds is read as one that is just as much out of range.
fn read_order(text: &str) -> Result<usize, Refusal> {
    match text.parse::<i64>() {
        Ok(order) => Ok(usize::try_from(order).unwrap_or(usize::MAX)),
        Err(error) if matches!(error.kind(), IntErrorKind::PosOverflow | IntErrorKind::NegOverflow) => Ok(usize::MAX),
        Err(_) => {
            let detail = format!("The order must be a whole number, such as 4, not {}.", quoted(text));
            Err(Refusal::new(Code::BadOrder, detail))
        }
    }
}
