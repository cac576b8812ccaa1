//! Counts the open connections, in all and from each address.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError},
};

use axum::http::HeaderMap;

use crate::{Limits, raise_file_limit, referee::ConnectionId};

/// Files that aren't connections: the database's, and the program's when it is playing too.
const OTHER_FILES: u64 = 100;

pub struct Admission {
    limits: Limits,
    counts: Mutex<Counts>,
}

#[derive(Default)]
struct Counts {
    ever: ConnectionId,
    open: usize,
    by_address: HashMap<IpAddr, usize>,
}

/// One connection's share of the limits, until it is dropped.
pub struct Place {
    pub id: ConnectionId,
    address: OnceLock<IpAddr>,
    admission: Arc<Admission>,
}

impl Admission {
    pub fn new(mut limits: Limits) -> Arc<Admission> {
        let files = raise_file_limit(limits.connections as u64 + OTHER_FILES);
        limits.connections = files.saturating_sub(OTHER_FILES) as usize;
        Arc::new(Admission { limits, counts: Mutex::default() })
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.counts.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn admit(self: &Arc<Self>, peer: IpAddr) -> Option<Place> {
        let mut counts = self.counts();
        if counts.open >= self.limits.connections {
            return None;
        }
        (counts.ever, counts.open) = (counts.ever + 1, counts.open + 1);
        let place = Place { id: counts.ever, address: OnceLock::new(), admission: self.clone() };
        drop(counts);
        place.count_against(peer).then_some(place)
    }
}

impl Place {
    /// Whose limits it counts against. This computer has none.
    pub fn address(&self) -> Option<IpAddr> {
        self.address.get().copied()
    }

    /// Takes a proxy on this computer at its word on who is calling, and says whether they may. The last address
    /// is the one that the proxy added: the caller may have made up any before it.
    pub fn heed_proxy(&self, headers: &HeaderMap) -> bool {
        let list = headers.get_all("x-forwarded-for").iter().next_back().and_then(|list| list.to_str().ok());
        let caller = list.and_then(|list| list.rsplit(',').next()?.trim().parse().ok());
        caller.filter(|_| self.address().is_none()).is_none_or(|caller| self.count_against(caller))
    }

    fn count_against(&self, address: IpAddr) -> bool {
        let address = match address.to_canonical() {
            address if address.is_loopback() => return true,
            // A home has a whole /64.
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        };
        let mut counts = self.admission.counts();
        let count = counts.by_address.entry(address).or_default();
        let is_counted =
            *count < self.admission.limits.connections_an_address && self.address.set(address).is_ok();
        *count += usize::from(is_counted);
        is_counted
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut counts = self.admission.counts();
        counts.open -= 1;
        if let Some(address) = self.address()
            && *counts.by_address.entry(address).and_modify(|count| *count -= 1).or_default() == 0
        {
            counts.by_address.remove(&address);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_has_a_share_which_a_proxy_here_can_name() {
        let admission =
            Admission::new(Limits { connections: 4, connections_an_address: 1, ..Limits::default() });
        let admit = |address: &str| admission.admit(address.parse().unwrap());
        let forwarded =
            |list: &str| HeaderMap::from_iter([("x-forwarded-for".parse().unwrap(), list.parse().unwrap())]);

        let (first, second) = (admit("192.0.2.1").unwrap(), admit("2001:db8::1").unwrap());
        assert!(admit("::ffff:192.0.2.1").is_none() && admit("2001:db8::2").is_none());
        assert!(second.heed_proxy(&forwarded("192.0.2.7")));
        assert_eq!(second.address(), "2001:db8::".parse().ok());

        let proxied = [admit("127.0.0.1").unwrap(), admit("::1").unwrap()];
        assert!(admit("127.0.0.1").is_none());
        assert!(!proxied[0].heed_proxy(&forwarded("192.0.2.9, 192.0.2.1")));
        drop(first);
        assert!(proxied[1].heed_proxy(&forwarded("192.0.2.9, 192.0.2.1")));
        drop((second, proxied));
        let counts = admission.counts();
        assert_eq!((counts.open, counts.by_address.len()), (0, 0));
    }
}
