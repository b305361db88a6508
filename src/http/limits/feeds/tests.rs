use std::time::Duration;

use http_body_util::BodyExt;
use tokio_util::sync::CancellationToken;

use super::*;
use crate::http::limits::pool::Pool;
use crate::http::metrics::PoolGauges;
use crate::http::settings::Settings;
use crate::jobs::{Format, Interface, Output};

/// On two cores, a feed that never ends. It tells when it has filled the channel, and by a drop when it stops.
async fn endless(shutdown: CancellationToken) -> (Pool, Body, mpsc::UnboundedReceiver<()>) {
    let memory = Memory::new(768 << 20);
    let pool = Pool::new(&Settings::from_flags(&["--slots=2"]), memory.clone(), PoolGauges::default(), shutdown);
    let (sent, mut news) = mpsc::unbounded_channel();
    let work = move |outlet: Arc<dyn Outlet>, _: &mut Budget| {
        while outlet.send(&mut vec![b'.']).is_ok() {
            sent.send(()).unwrap();
        }
        Ok(Output { interface: Interface::Http, format: Format::Json }.timed_out())
    };
    let Ok(Feed::Begun(body)) = start(pool.search("feed"), far(), &memory, work).await else { panic!() };
    for _ in 0..=CHUNKS_AHEAD {
        news.recv().await.unwrap();
    }
    (pool, body, news)
}

fn far() -> Instant {
    Instant::now() + Duration::from_secs(50)
}

#[tokio::test]
async fn an_idle_reader_holds_no_core_and_a_departed_one_ends_the_work() {
    let (pool, body, mut news) = endless(CancellationToken::new()).await;
    let borrow_the_other_core = |budget: &mut Budget| {
        while budget.borrow_core().is_none() {
            budget.spend(1000)?;
        }
        Ok(())
    };
    pool.task("other").run(far(), borrow_the_other_core).await.unwrap();
    drop(body);
    assert_eq!(news.recv().await, None);
}

#[tokio::test]
async fn a_job_that_is_stopped_while_it_waits_still_sends_its_end() {
    let shutdown = CancellationToken::new();
    let (_pool, body, mut news) = endless(shutdown.clone()).await;
    shutdown.cancel();
    assert_eq!(news.recv().await, None);
    assert_eq!(body.collect().await.unwrap().to_bytes(), r#"...{"status":"timeout"}"#);
}
