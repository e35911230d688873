//! The live feeds: of one match, and of all that changes for an account.
//!
//! The ledger is the only queue. The [`Hub`] reads each change once for all of a match's viewers and
//! broadcasts it; a feed that has fallen behind reads the ledger by itself, at its reader's pace.

mod audience;
mod changes;
mod feed;
mod hub;
mod sockets;
mod stream;
mod update;

pub use changes::open_changes;
pub use feed::open_feed;
pub use hub::Hub;
pub use sockets::{Sockets, drop_stalled_readers};
pub use stream::{WRITE_BUFFER, wants_feed};
