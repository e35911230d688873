//! What feeds need of their sockets. A reader that has stalled cannot even be sent the end of its
//! stream, so the kernel drops it, and a stopping server does not wait for it.

use std::cell::Cell;
use std::net::TcpListener;
use std::sync::Arc;
use std::time::Duration;

use actix_web::HttpRequest;
use actix_web::dev::Extensions;

/// Time for the feeds' last bytes, and for connections that were just accepted.
const GRACE: Duration = Duration::from_millis(500);

/// Accepted sockets inherit these settings. Elsewhere than on Linux a stalled reader keeps its
/// socket, and nothing more, until the system gives it up.
pub fn drop_stalled_readers(listener: &TcpListener, after: Duration) -> std::io::Result<()> {
    #[cfg(target_os = "linux")]
    {
        let socket = socket2::SockRef::from(listener);
        socket.set_tcp_user_timeout(Some(after))?;
        // Or the kernel would hold megabytes for each.
        socket.set_tcp_notsent_lowat(64 << 10)?;
    }
    #[cfg(not(target_os = "linux"))]
    let _ = (listener, after);
    Ok(())
}

/// Counts the connections that are no feeds: each holds a clone.
#[derive(Clone, Default)]
pub struct Sockets(Arc<()>);

struct Awaited(Cell<Option<Sockets>>);

impl Sockets {
    /// For `HttpServer::on_connect`.
    pub fn counter(&self) -> impl Fn(&dyn std::any::Any, &mut Extensions) + Send + Sync + use<> {
        let sockets = Arc::downgrade(&self.0);
        move |_, connection| {
            connection.insert(Awaited(Cell::new(sockets.upgrade().map(Self))));
        }
    }

    pub async fn only_feeds_are_left(&self) {
        tokio::time::sleep(GRACE).await;
        while Arc::strong_count(&self.0) > 1 {
            tokio::time::sleep(GRACE / 5).await;
        }
    }
}

pub fn mark_as_feed(request: &HttpRequest) {
    if let Some(Awaited(counted)) = request.conn_data() {
        counted.take();
    }
}
