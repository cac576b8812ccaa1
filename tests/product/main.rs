//! The whole product, played as a person plays it: type, click, look.

mod archimedes;
mod endurance;
mod every_game;
mod fourinarow;
mod hardware_2;
mod hex;
mod hneftafl;
mod input;
mod keeping;
mod longest;
mod menu;
mod player;
mod snapshots;
mod spectrum;
mod turnup;
