use tokio::task::JoinHandle;

use super::*;

const MINUTE: Duration = Duration::from_secs(60);

fn pool(slots: usize, queue: usize) -> Arc<Pool> {
    Arc::new(Pool::new(slots, queue, PoolGauges::default(), CancellationToken::new()))
}

/// A search that ends only when its budget does.
fn endless(pool: &Arc<Pool>, timeout: Duration) -> JoinHandle<Result<Exhausted, ApiError>> {
    let pool = Arc::clone(pool);
    let search = |budget: &mut Budget| {
        while budget.spend(QUICK_ALLOWANCE).is_ok() {
            std::thread::sleep(Duration::from_millis(1));
        }
        Ok(Exhausted)
    };
    tokio::spawn(async move { pool.run(timeout, search).await })
}

async fn until(pool: &Pool, running: i64, waiting: i64) {
    let settled = async {
        while (pool.0.gauges.running.get(), pool.0.gauges.waiting.get()) != (running, waiting) {
            tokio::time::sleep(Duration::from_millis(1)).await;
        }
    };
    tokio::time::timeout(MINUTE / 2, settled).await.expect("the pool never reached that state");
}

#[tokio::test]
async fn a_full_queue_turns_away_long_work_but_not_quick_work() {
    let pool = pool(1, 1);
    let _held = [endless(&pool, MINUTE), endless(&pool, MINUTE)];
    until(&pool, 1, 1).await;
    assert!(matches!(endless(&pool, MINUTE).await.unwrap(), Err(ApiError::Busy)));
    assert_eq!(pool.run(MINUTE, |budget| Ok(budget.spend(QUICK_ALLOWANCE))).await.unwrap(), Ok(()));
}

#[tokio::test]
async fn the_timeout_covers_the_queue() {
    let pool = pool(1, 1);
    let _held = endless(&pool, MINUTE);
    until(&pool, 1, 0).await;
    assert_eq!(endless(&pool, Duration::from_millis(20)).await.unwrap().unwrap(), Exhausted);
}

#[tokio::test]
async fn a_client_that_leaves_frees_its_slot_or_its_place() {
    let pool = pool(1, 1);
    let held = [endless(&pool, MINUTE), endless(&pool, MINUTE)];
    until(&pool, 1, 1).await;
    held.iter().for_each(JoinHandle::abort);
    until(&pool, 0, 0).await;
}

#[tokio::test]
async fn a_panic_costs_one_error_and_no_slot() {
    let pool = pool(1, 0);
    let long = |budget: &mut Budget| Ok(budget.spend(2 * QUICK_ALLOWANCE)?);
    let panicked = pool.run::<()>(MINUTE, move |budget| panic!("after {:?}", long(budget))).await;
    assert!(matches!(panicked, Err(ApiError::Internal)));
    assert!(pool.run(MINUTE, long).await.is_ok());
}

#[tokio::test]
async fn only_a_long_job_borrows_and_only_an_idle_core() {
    let loans = pool(2, 0)
        .run(MINUTE, |budget| {
            let in_quick_lane = budget.borrow_core();
            budget.spend(2 * QUICK_ALLOWANCE)?;
            Ok([in_quick_lane, budget.borrow_core(), budget.borrow_core()].map(|loan| loan.is_some()))
        })
        .await;
    assert_eq!(loans.unwrap(), [false, true, false]);
}
