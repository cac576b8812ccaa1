//! The icons on the Workbench.

use coverdisk_sdk::{Sprite, sprite};

use super::KEY;

/// The program.
#[rustfmt::skip]
pub static GAME: Sprite = sprite!(KEY, [
    "ccccccccccccccccccccccccccccccccccccccccccccccccccccc#",
    "cBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBn#",
    "cBBBBhhhhBBBBBBhhhhBBBBBBhhhhBBBBBBllYYBBBBBBhhhhBBBn#",
    "cBBhhhhhhhhBBhhhhhhhhBBhhhhhhhhBBllYYYYYyBBhhhhhhhhBn#",
    "cBBhhhhhhhhBBhhhhhhhhBBhhhhhhhhBBYYYYYYyyBBhhhhhhhhBn#",
    "cBBBBhhhhBBBBBBhhhhBBBBBBhhhhBBBBBByyyyBBBBBBhhhhBBBn#",
    "cBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBn#",
    "cBBBBhhhhBBBBBBhhhhBBBBBBllYYBBBBBBppRRBBBBBBhhhhBBBn#",
    "cBBhhhhhhhhBBhhhhhhhhBBllYYYYYyBBppRRRRRrBBhhhhhhhhBn#",
    "cBBhhhhhhhhBBhhhhhhhhBBYYYYYYyyBBRRRRRRrrBBhhhhhhhhBn#",
    "cBBBBhhhhBBBBBBhhhhBBBBBByyyyBBBBBBrrrrBBBBBBhhhhBBBn#",
    "cBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBn#",
    "cBBBBhhhhBBBBBBllYYBBBBBBppRRBBBBBBppRRBBBBBBhhhhBBBn#",
    "cBBhhhhhhhhBBllYYYYYyBBppRRRRRrBBppRRRRRrBBhhhhhhhhBn#",
    "cBBhhhhhhhhBBYYYYYYyyBBRRRRRRrrBBRRRRRRrrBBhhhhhhhhBn#",
    "cBBBBhhhhBBBBBByyyyBBBBBBrrrrBBBBBBrrrrBBBBBBhhhhBBBn#",
    "cBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBn#",
    "cBBBBllYYBBBBBBppRRBBBBBBppRRBBBBBBllYYBBBBBBppRRBBBn#",
    "cBBllYYYYYyBBppRRRRRrBBppRRRRRrBBllYYYYYyBBppRRRRRrBn#",
    "cBBYYYYYYyyBBRRRRRRrrBBRRRRRRrrBBYYYYYYyyBBRRRRRRrrBn#",
    "cBBBByyyyBBBBBBrrrrBBBBBBrrrrBBBBBByyyyBBBBBBrrrrBBBn#",
    "cBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBn#",
    "######################################################",
    "..cBn#..........................................cBn#..",
    "########......................................########",
]);

/// Its manual.
#[rustfmt::skip]
pub static MANUAL: Sprite = sprite!(KEY, [
    "##############################..........",
    "#oooooooooooooooooooooooooooo###........",
    "#oooooooooooooooooooooooooooo#--##......",
    "#ooo##############ooooooooooo#----##....",
    "#oooooooooooooooooooooooooooo#------##..",
    "#oooooooooooooooooooooooooooo###########",
    "#oooooooooobbbbbbbbbbbbooooooooooooooo##",
    "#oooooooobbbbbboooobbbbbbooooooooooooo##",
    "#oooooooobbbbboooooobbbbbooooooooooooo##",
    "#ooooooooooooooooobbbbbboooooooooooooo##",
    "#ooooooooooooooobbbbbboooooooooooooooo##",
    "#oooooooooooooobbbbboooooooooooooooooo##",
    "#ooooooooooooooooooooooooooooooooooooo##",
    "#oooooooooooooobbbbboooooooooooooooooo##",
    "#ooooooooooooooooooooooooooooooooooooo##",
    "#ooo#########oo######oo###########oooo##",
    "#ooooooooooooooooooooooooooooooooooooo##",
    "#ooo######oo############oo#####ooooooo##",
    "#ooooooooooooooooooooooooooooooooooooo##",
    "########################################",
]);

/// The disk that it came on.
#[rustfmt::skip]
pub static DISK: Sprite = sprite!(KEY, [
    "######################################....",
    "#bbbbbbbb#--------------------#bbbbbbb##..",
    "#bbbbbbbb#------------####----#bbbbbbbbb##",
    "#bbbbbbbb#------------####----#bbbbbbbbbb#",
    "#bbbbbbbb#------------####----#bbbbbbbbbb#",
    "#bbbbbbbb#--------------------#bbbbbbbbbb#",
    "#bbbbbbbb######################bbbbbbbbbb#",
    "#bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb#",
    "#bbbb################################bbbb#",
    "#bbbb#RRRRRRRRRRRRRRRRRRRRRRRRRRRRRR#bbbb#",
    "#bbbb#YYYYYYYYYYYYYYYYYYYYYYYYYYYYYY#bbbb#",
    "#bbbb#oooooooooooooooooooooooooooooo#bbbb#",
    "#bbbb#ooo######o####o##########ooooo#bbbb#",
    "#bbbb#oooooooooooooooooooooooooooooo#bbbb#",
    "#bbbb#ooo####o#########oo###oooooooo#bbbb#",
    "#bbbb#oooooooooooooooooooooooooooooo#b##b#",
    "#bbbb#oooooooooooooooooooooooooooooo#bbbb#",
    "##########################################",
]);

/// A filed game.
#[rustfmt::skip]
pub static SMALL_GAME: Sprite = sprite!(KEY, [
    "cccccccccccccccccccc",
    "cBBBBBBBBBBBBBBBBBB#",
    "cBBhhhhBBhhhhBBYYBB#",
    "cBBhhhhBBhhhhBBYYBB#",
    "cBBBBBBBBBBBBBBBBBB#",
    "cBBYYYYBBRRRRBBRRBB#",
    "cBBYYYYBBRRRRBBRRBB#",
    "cBBBBBBBBBBBBBBBBBB#",
    "####################",
]);
