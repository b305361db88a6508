//! The OpenAPI document, made from the routes and their jobs.

use serde_json::{Value, json};

use super::health;
use super::table::{ROUTES, Route, Source};
use crate::http::error::{PROBLEM_JSON, ProblemDetails};
use crate::http::protocol::media::media_type;
use crate::jobs::{Components, Format, Input, Interface, Shape, Spec, reference, schema_of};

const DESCRIPTION: &str = "Build, check, complete and count magic squares.\n\n\
    A grid is an array of rows, and `null` is an empty cell. A cell is `[row, col]`, from 0. Numbers are exact: a \
    fraction is a string such as `\"3/4\"`. A body is a JSON object, a bare array of rows, or a grid as text, with any \
    `Content-Type`. Options go in the query or in the object, and an unknown one is a 400. Any square or puzzle that \
    is returned can be sent back as a body.\n\n\
    `timeout_ms` includes time in the queue. Unless the operator set others, its default is 5,000 and its cap 60,000.";

pub fn openapi_json() -> String {
    let mut components = Components::new();
    let problem = schema_of::<ProblemDetails>(&mut components);
    let mut paths = json!({});
    for route in ROUTES {
        let mut operation = operation(route, &mut components);
        describe_errors(&mut operation, Some(&route.job.input), &problem);
        paths[route.path][if route.job.takes_grid() { "post" } else { "get" }] = operation;
    }
    for (path, mut operation) in health::operations(&mut components) {
        describe_errors(&mut operation, None, &problem);
        paths[path]["get"] = operation;
    }
    let document = json!({
        "openapi": "3.1.0",
        "info": {"title": "loshu", "version": env!("CARGO_PKG_VERSION"), "description": DESCRIPTION},
        "paths": paths,
        "components": {"schemas": components.0},
    });
    format!("{document:#}\n")
}

fn operation(route: &Route, components: &mut Components) -> Value {
    let Route { job, id, tag, .. } = route;
    let mut parameters: Vec<_> = job.options().map(|spec| parameter(spec, "query", route)).collect();
    let note = if route.is_long { " `timeout_ms` defaults to the cap." } else { "" };
    let mut operation = json!({
        "operationId": id, "tags": [tag], "summary": job.summary, "description": format!("{}{note}", job.details),
        "responses": {"200": {"description": "The answer.", "content": reply_content(route, components)}},
    });
    match job.input {
        Input::None => {}
        Input::Argument(spec) => parameters.insert(0, parameter(spec, "path", route)),
        Input::Grid { example } => operation["requestBody"] = request_body(route, example),
    }
    if matches!(route.source, Source::DailyCache) {
        operation["responses"]["304"] = json!({"description": "`If-None-Match` holds the reply's `ETag`."});
    }
    operation["parameters"] = parameters.into();
    operation
}

/// Each format is a media type that the reply may have.
fn reply_content(route: &Route, components: &mut Components) -> Value {
    let describe = |format| {
        let schema = match format {
            Format::Json => (route.job.schema)(components),
            Format::PDF => json!({"type": "string", "format": "binary"}),
            _ => json!({"type": "string"}),
        };
        (media_type(format), json!({"schema": schema}))
    };
    route.job.formats(Interface::Http).map(describe).collect()
}

fn parameter(spec: Spec, place: &str, route: &Route) -> Value {
    let mut parameter =
        json!({"name": spec.name, "in": place, "required": spec.is_required, "description": help(spec, route)});
    let holder = match spec.shape {
        Shape::List(_) => &mut parameter["content"]["application/json"],
        _ => &mut parameter,
    };
    holder["schema"] = schema(spec, route);
    match (spec.shape, spec.example) {
        (Shape::Integer, Some(example)) => holder["example"] = json!(example.parse::<u64>().ok()),
        // Swagger UI would send a list's example with every request.
        (Shape::List(_), _) | (_, None) => {}
        (_, Some(example)) => holder["example"] = example.into(),
    }
    parameter
}

fn help(spec: Spec, route: &Route) -> String {
    let (Shape::Format, Some(default)) = (spec.shape, route.job.formats(Interface::Http).next()) else {
        return spec.help.into();
    };
    let more =
        if route.negotiates { ", or what `Accept` asks for. With nothing to show, the reply is JSON" } else { "" };
    format!("{} The default is `{}`{more}.", spec.help, default.name())
}

/// An option's schema in a query.
fn schema(spec: Spec, route: &Route) -> Value {
    match spec.shape {
        Shape::Switch => json!({"type": "boolean"}),
        Shape::Integer => match spec.bounds.unwrap_or((0, u64::MAX)) {
            (least, u64::MAX) => json!({"type": "integer", "format": "int64", "minimum": least}),
            (least, most) if most > i32::MAX as u64 => {
                json!({"type": "integer", "format": "int64", "minimum": least, "maximum": most})
            }
            (least, most) => json!({"type": "integer", "minimum": least, "maximum": most}),
        },
        Shape::Choice(names) => json!({"type": "string", "enum": names()}),
        Shape::Format => {
            json!({"type": "string", "enum": Vec::from_iter(route.job.formats(Interface::Http).map(Format::name))})
        }
        Shape::TextOr(_) => json!({"type": "string"}),
        Shape::Text(schema) | Shape::List(schema) => schema(),
    }
}

/// Each option may be a field of the body instead.
fn request_body(route: &Route, example: &str) -> Value {
    let mut fields = json!({"grid": reference("SentGrid")});
    for spec in route.job.options() {
        fields[spec.name] = if let Shape::TextOr(name) = spec.shape { reference(name) } else { schema(spec, route) };
        fields[spec.name]["description"] = help(spec, route).into();
    }
    let example: Value = serde_json::from_str(example).expect("an example is JSON");
    let schema = json!({"anyOf": [{"type": "object", "properties": fields}, reference("SentGrid")]});
    json!({
        "required": true,
        "content": {"application/json": {"schema": schema, "example": example}, "text/plain": {"schema": {"type": "string"}}},
    })
}

/// `input` is that of the operation's job, if it has one.
fn describe_errors(operation: &mut Value, input: Option<&Input>, problem: &Value) {
    let has_body = matches!(input, Some(Input::Grid { .. }));
    for (status, applies, description) in [
        ("400", input.is_some(), "The request cannot be read."),
        ("404", matches!(input, Some(Input::Argument(_))), "There is no such thing."),
        ("408", has_body, "The body came too slowly."),
        ("413", has_body, "The body is too large."),
        ("422", input.is_some(), "The request is impossible, or past a limit."),
        ("503", true, "The service is busy, or ran out of time. Try again after `Retry-After` seconds."),
    ] {
        if applies {
            operation["responses"][status] =
                json!({"description": description, "content": {PROBLEM_JSON: {"schema": problem}}});
        }
    }
    if input.is_some() {
        // hyper refuses these before any of our code sees the request.
        operation["responses"]["414"] = json!({"description": "The URI is over 64 KiB."});
        operation["responses"]["431"] = json!({"description": "The URI and the headers are over 64 KiB."});
    }
}
