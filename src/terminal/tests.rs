use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use super::lock::Lock;

#[test]
fn a_lock_that_is_passed_round_quickly_never_has_two_holders() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.lock");
    let holders = AtomicUsize::new(0);
    let times_held = AtomicUsize::new(0);
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                for _ in 0..3000 {
                    let Ok(_lock) = Lock::acquire(&path) else { continue };
                    assert_eq!(holders.fetch_add(1, SeqCst), 0);
                    times_held.fetch_add(1, SeqCst);
                    std::thread::yield_now();
                    holders.fetch_sub(1, SeqCst);
                }
            });
        }
    });
    assert!(times_held.into_inner() > 0);
}
