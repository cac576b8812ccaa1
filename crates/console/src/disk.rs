//! The cartridges that the machine can start.

use coverdisk_machine::Rom;

/// A ROM, and the name that its store is kept under.
#[derive(Clone, Debug)]
pub struct Cartridge {
    /// Lower-case letters, digits and hyphens.
    pub name: String,
    /// The program.
    pub rom: Rom,
}

/// The menu, and the games that it lists.
#[derive(Clone, Debug, Default)]
pub struct Disk {
    /// Where `Quit` leads. Without one, a cartridge that quits starts again.
    pub menu: Option<Cartridge>,
    /// In the menu's order.
    pub games: Vec<Cartridge>,
}

impl Disk {
    /// Puts a cartridge on it: as the menu if it is called `menu`, and otherwise as the last game.
    pub fn add(&mut self, cartridge: Cartridge) {
        if cartridge.name == "menu" {
            self.menu = Some(cartridge);
        } else {
            self.games.push(cartridge);
        }
    }

    /// The cartridge with this name.
    pub fn find(&self, name: &str) -> Option<&Cartridge> {
        self.all().find(|cartridge| cartridge.name.eq_ignore_ascii_case(name))
    }

    /// A ROM from a file. Unless it is one of the disk's own, it gets a store that none of them can have,
    /// named after its file and its title so that rebuilding it keeps the store.
    pub fn guest(&self, file_stem: &str, rom: Rom) -> Cartridge {
        if let Some(own) = self.all().find(|cartridge| cartridge.rom.image() == rom.image()) {
            return own.clone();
        }
        let stem: String =
            file_stem.to_lowercase().chars().filter(char::is_ascii_alphanumeric).take(32).collect();
        let identity = crc32fast::hash([file_stem, rom.title()].join("/").as_bytes());
        Cartridge { name: format!("guest-{stem}-{identity:08x}"), rom }
    }

    fn all(&self) -> impl Iterator<Item = &Cartridge> {
        self.games.iter().chain(&self.menu)
    }
}
