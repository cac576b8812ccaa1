//! Whose turn it is to play itself. The store holds `version=1 next=2 interval=on`.

use alloc::format;

use coverdisk_sdk::store;

/// The cartridge whose demo comes next, out of `count`. The one after it is noted for next time.
pub fn take_turn(count: usize) -> usize {
    let turn = next() % count;
    save(turn + 1, "on");
    turn
}

/// Whether the menu has come back from a demo, when its tune would only nag. Asking clears it.
pub fn is_interval() -> bool {
    let is_interval = store::load().split(' ').any(|word| word == "interval=on");
    if is_interval {
        save(next(), "off");
    }
    is_interval
}

fn next() -> usize {
    store::load().split(' ').find_map(|word| word.strip_prefix("next=")?.parse().ok()).unwrap_or(0)
}

fn save(next: usize, interval: &str) {
    store::save(&format!("version=1 next={next} interval={interval}"));
}
