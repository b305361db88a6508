//! The one handler of every job's route.

use std::time::Instant;

use axum::extract::{self, State};
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodFilter, MethodRouter, on};

use super::daily;
use super::table::{Route, Source};
use crate::budget::Budget;
use crate::http::app::App;
use crate::http::error::ApiError;
use crate::http::limits::feeds::{self, Feed};
use crate::http::limits::memory::{Claim, Tier};
use crate::http::limits::pool::Task;
use crate::http::limits::trial;
use crate::http::protocol::caching::{freshness, lifetime_of};
use crate::http::protocol::media::content_type;
use crate::http::protocol::request;
use crate::http::protocol::response::respond;
use crate::jobs::{Lifetime, Reply, Request};

pub fn handler(route: &'static Route) -> MethodRouter<App> {
    let method = if route.job.takes_body() { MethodFilter::POST } else { MethodFilter::GET };
    on(method, async move |State(app), message| {
        handle(app, route, message).await.map_err(|error| (freshness(Some(Lifetime::Once)), error))
    })
}

async fn handle(app: App, route: &'static Route, message: extract::Request) -> Result<Response, ApiError> {
    let (mut head, body) = message.into_parts();
    let (request, arrival) = request::read(&app, route.job, route.negotiates, &mut head, body).await?;
    let default = if route.is_long { app.settings.max_timeout() } else { app.settings.default_timeout() };
    let timeout = request.timeout(app.settings.max_timeout_ms)?.unwrap_or(default);
    let reply = match route.source {
        Source::DailyCache => return daily::respond_from_cache(&app, request, &head.headers).await,
        Source::Pool => run(&app, route, request, arrival + timeout).await?,
        Source::Feed => return feed(&app, route, request, arrival + timeout).await,
    };
    record(&app, route, &reply);
    let caching = (!route.job.takes_body()).then(|| freshness(lifetime_of(&reply)));
    Ok((caching, respond(&app, reply)?).into_response())
}

/// A job changes nothing, so one that fails its trial simply starts again in the pool.
async fn run(app: &App, route: &'static Route, request: Request, deadline: Instant) -> Result<Reply, ApiError> {
    if request.bytes() <= trial::MOST_BYTES
        && let Some(result) = trial::run(|budget| route.job.run(request.clone(), budget))
    {
        return Ok(result?);
    }
    let (task, claim) = admit(app, route, &request)?;
    let work = move |budget: &mut Budget| {
        let _while_it_waits_and_runs = claim;
        Ok(route.job.run(request, budget)?)
    };
    task.run(deadline, work).await
}

async fn feed(app: &App, route: &'static Route, mut request: Request, deadline: Instant) -> Result<Response, ApiError> {
    let ((task, claim), format, shared) = (admit(app, route, &request)?, request.format(), app.clone());
    let work = move |outlet, budget: &mut Budget| {
        let _while_it_waits_and_runs = claim;
        request.set_outlet(outlet);
        Ok(route.job.run(request, budget).inspect(|reply| record(&shared, route, reply))?)
    };
    match feeds::start(task, deadline, &app.memory, work).await? {
        Feed::Whole(reply) => respond(app, reply),
        Feed::Begun(body) => Ok(([(CONTENT_TYPE, content_type(format))], body).into_response()),
    }
}

/// A request's task in the pool, and the memory that it holds.
fn admit(app: &App, route: &Route, request: &Request) -> Result<(Task, Claim), ApiError> {
    let task = if route.search.is_some() { app.pool.search(route.path) } else { app.pool.task(route.path) };
    Ok((task, app.memory.claim(request.bytes(), Tier::of_job(request.bytes()))?))
}

fn record(app: &App, route: &Route, reply: &Reply) {
    if let Some(search) = route.search {
        app.metrics.record_search(search, reply.status.name());
    }
}
