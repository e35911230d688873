//! Where a request comes from.

use std::convert::Infallible;
use std::future::{Ready, ready};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use actix_web::dev::Payload;
use actix_web::http::header::X_FORWARDED_FOR;
use actix_web::web::Data;
use actix_web::{FromRequest, HttpRequest};
use ipnet::IpNet;
use service::limits::Address;

/// Those whose `X-Forwarded-For` is believed.
pub struct Proxies(pub Vec<IpNet>);

pub struct Peer(pub Address);

impl FromRequest for Peer {
    type Error = Infallible;
    type Future = Ready<Result<Self, Infallible>>;

    /// Each proxy appends whom it heard from, so the header is believed from its end, and only as
    /// far as a trusted proxy wrote it.
    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let proxies = request.app_data::<Data<Proxies>>().map_or(&[][..], |proxies| &proxies.0);
        let peer = request.peer_addr().map_or(Ipv4Addr::UNSPECIFIED.into(), |peer| peer.ip());
        let mut hops = (request.headers().get_all(X_FORWARDED_FOR).rev())
            .flat_map(|header| header.as_bytes().rsplit(|byte| *byte == b','))
            .map_while(parse_hop);
        let mut sender = peer.to_canonical();
        while proxies.iter().any(|proxy| proxy.contains(&sender))
            && let Some(earlier) = hops.next()
        {
            sender = earlier.to_canonical();
        }
        ready(Ok(Self(sender.into())))
    }
}

/// Some proxies add the port.
fn parse_hop(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse().or_else(|_| hop.parse().map(|socket: SocketAddr| socket.ip())).ok()
}

/// Reads a `--trusted-proxy`.
pub fn parse_network(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    (text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from)))
        .map_err(|_| "expected an address such as 127.0.0.1, or a network such as 10.0.0.0/8")
}
