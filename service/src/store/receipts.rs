//! Writes that are safe to send again. Under the request's key lies a receipt: a few ids and
//! numbers from which the outcome can be shown again. It holds nobody's name or words, so erasing
//! a person leaves none behind here.

use chrono::TimeDelta;
use db::receipts::Receipt;
use rules::text;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Transaction;
use crate::secrets::digest;
use crate::{Error, Kind, Result};

pub const RECEIPTS_ARE_KEPT: TimeDelta = TimeDelta::days(30);
const LONGEST_KEY: usize = 255;
/// A longer body is a file, and is compared byte for byte.
const LONGEST_JSON: usize = 1 << 20;

/// The outcome of a write.
pub trait Repeatable: Sized + Send + 'static {
    /// It is stored, so a later release must still read it.
    type Receipt: Serialize + DeserializeOwned + Send + 'static;

    fn receipt(&self) -> Self::Receipt;

    fn recall(transaction: &mut Transaction, receipt: Self::Receipt) -> Result<Self>;
}

/// For an outcome that is small and names nobody.
macro_rules! kept_whole {
    ($outcome:ty) => {
        impl $crate::store::Repeatable for $outcome {
            type Receipt = Self;

            fn receipt(&self) -> Self {
                Clone::clone(self)
            }

            fn recall(_: &mut $crate::store::Transaction, receipt: Self) -> $crate::Result<Self> {
                Ok(receipt)
            }
        }
    };
}
pub(crate) use kept_whole;

kept_whole!(());

/// Something that a request adds, unless it is there already.
#[derive(Serialize, Deserialize)]
pub struct Added<T> {
    pub is_new: bool,
    pub value: T,
}

impl<T> Added<T> {
    pub(crate) fn unless(was_there: bool, value: T) -> Result<Self> {
        Ok(Self { is_new: !was_there, value })
    }
}

impl<T: Repeatable> Repeatable for Added<T> {
    type Receipt = Added<T::Receipt>;

    fn receipt(&self) -> Self::Receipt {
        Added { is_new: self.is_new, value: self.value.receipt() }
    }

    fn recall(
        transaction: &mut Transaction,
        Added { is_new, value }: Self::Receipt,
    ) -> Result<Self> {
        Ok(Self { is_new, value: T::recall(transaction, value)? })
    }
}

pub(crate) enum Once<T: Repeatable> {
    Now(T),
    Before(T::Receipt),
}

/// A request that came with a key.
#[derive(Clone)]
pub struct IdempotencyKey {
    key: String,
    request_hash: String,
}

impl IdempotencyKey {
    /// The same `key` under another `operation` is another one. `pointer` is where it stood.
    pub fn new(operation: &str, key: &[u8], pointer: &str, body: &[u8]) -> Result<Self> {
        let is_printable = key.iter().all(|byte| matches!(byte, b' '..=b'~'));
        if !(1..=LONGEST_KEY).contains(&key.len()) || !is_printable {
            return Err(Error::invalid(pointer, text!("idempotency-key-form", most = LONGEST_KEY)));
        }
        // A phone may write the same JSON with its fields in another order.
        let json = (body.len() <= LONGEST_JSON).then(|| serde_json::from_slice(body));
        let request_hash = match json {
            Some(Ok::<serde_json::Value, _>(mut json)) => {
                json.sort_all_objects();
                digest(json.to_string())
            }
            _ => digest(body),
        };
        Ok(Self { key: digest([operation.as_bytes(), b"\n", key].concat()), request_hash })
    }

    pub(crate) fn receipt(&self, transaction: &mut Transaction) -> Result<Option<String>> {
        match transaction.find_receipt(&self.key)? {
            Some(kept) if kept.request_hash != self.request_hash => {
                let text = text!("idempotency-key-reused");
                Err(Error::new(Kind::Invalid, "idempotency_key_reused", text)
                    .at("/Idempotency-Key"))
            }
            kept => Ok(kept.map(|kept| kept.body)),
        }
    }

    pub(super) fn keep(
        &self,
        transaction: &mut Transaction,
        receipt: &impl Serialize,
    ) -> Result<()> {
        let row = Receipt {
            account_id: transaction.account,
            request_key: self.key.clone(),
            request_hash: self.request_hash.clone(),
            body: serde_json::to_string(receipt).map_err(Error::internal)?,
            created_at: transaction.now,
        };
        transaction.keep_receipt(row)
    }
}
