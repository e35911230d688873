//! The addresses under which phones may reach this machine.

use std::net::{IpAddr, Ipv4Addr};

/// How the names of interfaces begin, on Linux, macOS and Windows.
const WIRELESS: [&str; 3] = ["wl", "en0", "wi-fi"];
const VIRTUAL: [&str; 14] = [
    "br-",
    "bridge",
    "docker",
    "lxc",
    "lxd",
    "podman",
    "tailscale",
    "tun",
    "utun",
    "vbox",
    "veth",
    "virbr",
    "vm",
    "wg",
];

pub fn own_addresses() -> std::io::Result<Vec<Ipv4Addr>> {
    let connected = if_addrs::get_if_addrs()?.into_iter().filter(|one| one.is_oper_up());
    Ok(likeliest_first(connected.map(|one| (one.name.clone(), one.ip()))))
}

/// Of named interfaces: Wi-Fi, then cables, then those of containers and VPNs. The default route
/// is no guide, because a hotspot has none and a VPN takes it over.
pub fn likeliest_first(interfaces: impl IntoIterator<Item = (String, IpAddr)>) -> Vec<Ipv4Addr> {
    let mut ranked = Vec::new();
    for (name, address) in interfaces {
        let is = |kinds: &[&str]| kinds.iter().any(|kind| name.to_lowercase().starts_with(kind));
        if let IpAddr::V4(address) = address
            && !address.is_loopback()
            && !address.is_link_local()
        {
            ranked.push((is(&VIRTUAL), !is(&WIRELESS), !address.is_private(), address));
        }
    }
    ranked.sort();
    ranked.into_iter().map(|(.., address)| address).collect()
}
