mod types;
pub use types::*;

pub fn describe(_id: &str) -> Option<GameDescription> {
    None
}

pub fn describe_all() -> Vec<GameDescription> {
    Vec::new()
}
