//! The live feed.
//!
//! The ledger is the only queue. The [`Hub`] reads each change once for all of a match's viewers and
//! broadcasts it; a feed that has fallen behind reads the ledger by itself, at its reader's pace.

mod feed;
mod hub;
mod sockets;
mod update;

pub use feed::{WRITE_BUFFER, open_feed, wants_feed};
pub use hub::Hub;
pub use sockets::{Sockets, drop_stalled_readers};
