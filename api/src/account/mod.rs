//! What people do with their own account.

pub mod deletion;
pub mod devices;
pub mod export;
pub mod password;
pub mod profile;
