use std::{collections::HashSet, time::Instant};

use accesskit::{Live, Node, NodeId, Role, TreeUpdate};
use coverdisk_shell::{
    command::Action,
    gamepad::{Button, Event},
};

use super::*;
use crate::native::tests::{Hurry, with_shell};

fn tree(shell: &mut Shell) -> Tree {
    shell.runtime.settle();
    let (scene, labels) = (shell.scene(Instant::now()), shell.runtime.console.machine().labels().clone());
    Tree::of(&View { title: "Game".into(), labels, layout: scene.layout, overlay: scene.overlay })
}

fn find(update: &TreeUpdate, is_it: impl Fn(&Node) -> bool) -> (NodeId, &Node) {
    update.nodes.iter().find(|(_, node)| is_it(node)).map(|(id, node)| (*id, node)).expect("no such node")
}

#[test]
fn every_cartridge_s_screen_is_one_tree() {
    for game in ["menu", "turnup", "hex", "hneftafl", "fourinarow"] {
        with_shell(game, |shell| {
            shell.runtime.settle();
            shell.gamepad(Event::Pressed(Button::Start));
            let update = tree(shell).update();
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
    with_shell("hex", |shell| {
        let before = tree(shell);
        let update = before.update();
        let (_, grid) = find(&update, |node| node.role() == Role::Grid);
        assert_eq!((grid.row_count(), grid.children().len()), (Some(11), 11));
        let (id, cell) =
            find(&update, |node| node.label().is_some_and(|label| label.starts_with("c2, empty")));
        assert_eq!((cell.column_index(), cell.row_index()), (Some(2), Some(1)));

        shell.click_at(before.middle_of(id).unwrap());
        let update = tree(shell).update();
        assert_eq!(
            find(&update, |node| node.label().is_some_and(|label| label.starts_with("c2, blue"))).0,
            id
        );
    });
}

#[test]
fn the_host_s_card_takes_the_focus_and_its_notices_are_spoken() {
    with_shell("turnup", |shell| {
        [Button::X, Button::Down].into_iter().for_each(|button| shell.gamepad(Event::Pressed(button)));
        shell.runtime.act(Action::NextDisplay);
        let update = tree(shell).update();
        let said = |role| find(&update, |node| node.role() == role && node.label() == Some("Display: crt"));
        assert_eq!(said(Role::MenuItem).0, update.focus);
        assert_eq!(said(Role::Status).1.live(), Some(Live::Polite));
    });
}
