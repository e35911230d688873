//! A club with a season of simulated deals. It is entered through the API, as a phone would.

mod evenings;
mod phone;

use actix_web::web::Data;
use anyhow::Result;
use serde_json::json;

use crate::app::App;
use crate::auth::codes;
use evenings::Season;
use phone::{Phone, text};

pub const USERNAME: &str = "demo";

/// How a visitor gets in.
pub struct Keys {
    /// Makes one visitor an owner of the club.
    pub invitation: String,
    /// Of [`USERNAME`], who entered it all.
    pub password: String,
}

pub async fn fill(app: Data<App>) -> Result<Keys> {
    let password = codes::generate(3);
    let phone = Phone::register(app, USERNAME, &password).await?;
    let club = json!({"name": "Jassclub Zur Linde", "time_zone": "Europe/Zurich"});
    let club = text(&phone.post("/v1/clubs", club).await?["id"])?;
    Season::new(&phone, &club).play().await?;
    let invitation =
        phone.post(&format!("/v1/clubs/{club}/invitations"), json!({"role": "owner"})).await?;
    Ok(Keys { invitation: text(&invitation["code"])?, password })
}
