//! On Windows the guard is a job, which the system ends when we end.

use win32job::{ExtendedLimitInfo, Job};

/// We are in the job ourselves, and so is all that we start. It needs to be told of nothing.
pub struct ChildGuard {
    _job: Option<Job>,
}

impl ChildGuard {
    pub(super) fn start() -> Self {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close());
        Self { _job: job.ok().filter(|job| job.assign_current_process().is_ok()) }
    }

    pub fn add(&self, _group: u32) {}

    pub fn remove(&self, _group: u32) {}
}
