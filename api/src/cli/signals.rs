//! What makes a server stop. It then lets the requests in flight finish, and closes its database.

use std::io;

#[cfg(unix)]
use tokio::signal::unix::{SignalKind, signal};

/// Ctrl-C, SIGTERM, or on Windows the closing of the console.
pub fn stop() -> io::Result<impl Future<Output = ()> + Send> {
    #[cfg(unix)]
    let mut terminate = signal(SignalKind::terminate())?;
    #[cfg(windows)]
    let mut terminate = tokio::signal::windows::ctrl_close()?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = tokio::signal::ctrl_c() => {}
        }
    })
}

/// Also the closing of the terminal. That may send SIGHUP twice, so it counts only as a first signal.
#[cfg(unix)]
pub fn stop_or_hang_up() -> io::Result<impl Future<Output = ()> + Send> {
    let hang_up = (!runs_under_nohup()).then(|| signal(SignalKind::hangup())).transpose()?;
    let stop = stop()?;
    Ok(async move {
        let Some(mut hang_up) = hang_up else { return stop.await };
        tokio::select! {
            () = stop => {}
            _ = hang_up.recv() => {}
        }
    })
}

#[cfg(not(unix))]
pub use stop as stop_or_hang_up;

/// `nohup` starts a program with SIGHUP ignored, and a handler would undo that.
#[cfg(target_os = "linux")]
fn runs_under_nohup() -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let ignored = ignored.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok());
    ignored.is_some_and(|mask| mask & (1 << (libc::SIGHUP - 1)) != 0)
}

/// Only `unsafe` could ask whether SIGHUP is ignored here, so this goes by `nohup` redirecting the
/// output.
#[cfg(all(unix, not(target_os = "linux")))]
fn runs_under_nohup() -> bool {
    !io::IsTerminal::is_terminal(&io::stdout())
}
