use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use http_body_util::BodyExt;

use super::*;
use crate::http::Settings;
use crate::http::app::Service;

fn app() -> App {
    Service::new(Settings::from_flags(&["--slots", "1"]), Box::new(jiff::Timestamp::now))
}

#[tokio::test]
async fn an_idle_reader_holds_no_turn_and_a_departed_one_ends_the_work() {
    let (app, made) = (app(), Arc::new(AtomicUsize::new(0)));
    let (alive, mut ended) = mpsc::channel::<()>(1);
    let counter = Arc::clone(&made);
    let endless = std::iter::repeat_with(move || {
        let _ = &alive;
        vec![counter.fetch_add(1, Ordering::Relaxed) as u8]
    });
    let idle = download(app.clone(), endless, 0).unwrap();

    let eager = download(app, std::iter::repeat_n(vec![7], 20), 0).unwrap();
    assert_eq!(eager.collect().await.unwrap().to_bytes(), [7; 20][..]);
    drop(idle);
    assert_eq!(ended.recv().await, None);
    assert_eq!(made.load(Ordering::Relaxed), CHUNKS_AHEAD);
}

#[tokio::test]
async fn open_downloads_share_the_room_for_large_transfers() {
    let app = app();
    let open = || download(app.clone(), std::iter::empty(), 200 << 20);
    let first = open().unwrap();
    assert!(matches!(open(), Err(ApiError::Crowded)));
    drop(first);
    assert!(open().is_ok());
}

#[tokio::test]
async fn a_panic_is_not_a_clean_end() {
    let broken = download(app(), std::iter::from_fn(|| panic!("a fault in a construction")), 0).unwrap();
    assert!(broken.collect().await.is_err());
}
