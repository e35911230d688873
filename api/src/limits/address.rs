//! Where a request comes from.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use actix_web::HttpRequest;
use actix_web::http::header::X_FORWARDED_FOR;
use ipnet::IpNet;

/// An IPv4 address, or the /64 of an IPv6 address: one household has all of that.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Address(IpAddr);

impl Address {
    /// Each proxy appends whom it heard from, so the header is believed from its end, and only as
    /// far as a trusted proxy wrote it.
    pub fn of(request: &HttpRequest, proxies: &[IpNet]) -> Self {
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
        Self(match sender {
            IpAddr::V4(_) => sender,
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        })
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
