use std::sync::atomic::{AtomicUsize, Ordering};

use http_body_util::BodyExt;

use super::*;

fn stream(chunks: impl Iterator<Item = Vec<u8>> + Send + 'static, source_bytes: usize) -> Stream {
    Stream { chunks: Box::new(chunks), chunk_count: usize::MAX, chunk_bytes: 1, source_bytes }
}

#[tokio::test]
async fn an_idle_reader_holds_no_turn_and_a_departed_one_ends_the_work() {
    let (downloads, buffers, made) = (Downloads::new(1), Buffers::new(0), Arc::new(AtomicUsize::new(0)));
    let (alive, mut ended) = mpsc::channel::<()>(1);
    let counter = Arc::clone(&made);
    let endless = std::iter::repeat_with(move || {
        let _ = &alive;
        vec![counter.fetch_add(1, Ordering::Relaxed) as u8]
    });
    let idle = downloads.start(stream(endless, 0), &buffers).unwrap();

    let eager = downloads.start(stream(std::iter::repeat_n(vec![7], 20), 0), &buffers).unwrap();
    assert_eq!(eager.collect().await.unwrap().to_bytes(), [7; 20][..]);
    drop(idle);
    assert_eq!(ended.recv().await, None);
    assert_eq!(made.load(Ordering::Relaxed), CHUNKS_AHEAD);
}

#[tokio::test]
async fn open_downloads_share_the_room_for_large_transfers() {
    let (downloads, buffers) = (Downloads::new(1), Buffers::new(0));
    let open = || downloads.start(stream(std::iter::empty(), 200 << 20), &buffers);
    let first = open().unwrap();
    assert!(matches!(open(), Err(ApiError::Crowded)));
    drop(first);
    assert!(open().is_ok());
}

#[tokio::test]
async fn a_panic_is_not_a_clean_end() {
    let broken = stream(std::iter::from_fn(|| panic!("a fault in a construction")), 0);
    assert!(Downloads::new(1).start(broken, &Buffers::new(0)).unwrap().collect().await.is_err());
}
