use std::{collections::HashSet, time::Instant};

use accesskit::{Live, Node, NodeId, Role, TreeUpdate};
use coverdisk_display::Size;
use tempfile::TempDir;

use super::*;
use crate::{
    gamepad::{Button, Event},
    live::{Action, tests::switch_on},
};

fn tree(desk: &mut Desk) -> Tree {
    desk.live.settle();
    let (scene, labels) = (desk.scene(Instant::now()), desk.live.console.machine().labels().clone());
    Tree::of(&View { title: "Game".into(), labels, layout: scene.layout, overlay: scene.overlay })
}

fn find(update: &TreeUpdate, is_it: impl Fn(&Node) -> bool) -> (NodeId, &Node) {
    update.nodes.iter().find(|(_, node)| is_it(node)).map(|(id, node)| (*id, node)).expect("no such node")
}

fn at_desk(game: &str, listen: impl FnOnce(&mut Desk)) {
    let folder = TempDir::new().unwrap();
    listen(&mut Desk::new(&mut switch_on(game, &folder), Size { width: 1920, height: 1080 }));
}

#[test]
fn every_cartridge_s_screen_is_one_tree() {
    for game in ["menu", "turnup", "hex", "hneftafl", "fourinarow"] {
        at_desk(game, |desk| {
            desk.live.settle();
            desk.gamepad(Event::Pressed(Button::Start));
            let update = tree(desk).update();
            let children: Vec<_> = update.nodes.iter().flat_map(|(_, node)| node.children()).collect();
            let mut ids: HashSet<_> = update.nodes.iter().map(|(id, _)| id).collect();
            assert!(ids.len() > 5 && ids.contains(&update.focus), "{game}");
            assert!(
                children.iter().all(|child| ids.remove(child)),
                "{game}: a node is missing or has two parents"
            );
            assert_eq!(ids, HashSet::from([&update.tree.as_ref().unwrap().root]), "{game}");
        });
    }
}

#[test]
fn a_board_is_a_grid_whose_cells_can_be_clicked_and_stay_the_same_nodes() {
    at_desk("hex", |desk| {
        let before = tree(desk);
        let update = before.update();
        let (_, grid) = find(&update, |node| node.role() == Role::Grid);
        assert_eq!((grid.row_count(), grid.children().len()), (Some(11), 11));
        let (id, cell) =
            find(&update, |node| node.label().is_some_and(|label| label.starts_with("c2, empty")));
        assert_eq!((cell.column_index(), cell.row_index()), (Some(2), Some(1)));

        desk.click_at(before.middle_of(id).unwrap());
        let update = tree(desk).update();
        assert_eq!(
            find(&update, |node| node.label().is_some_and(|label| label.starts_with("c2, blue"))).0,
            id
        );
    });
}

#[test]
fn the_host_s_card_takes_the_focus_and_its_notices_are_spoken() {
    at_desk("turnup", |desk| {
        [Button::X, Button::Down].into_iter().for_each(|button| desk.gamepad(Event::Pressed(button)));
        desk.live.act(Action::NextDisplay);
        let update = tree(desk).update();
        let said = |role| find(&update, |node| node.role() == role && node.label() == Some("Display: crt"));
        assert_eq!(said(Role::MenuItem).0, update.focus);
        assert_eq!(said(Role::Status).1.live(), Some(Live::Polite));
    });
}
