//! The cartridge's labels and the host's overlay, as an AccessKit tree.

use std::{
    collections::BTreeMap,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
};

use accesskit::{
    Action, HasPopup, Live, Node, NodeId, Role, TextPosition, TextSelection, TreeId, TreeInfo, TreeUpdate,
};
use coverdisk_abi::{
    Rect,
    label::{Role as Kind, flag},
};
use coverdisk_display::Placement;
use coverdisk_machine::{Label, Labels};
use coverdisk_shell::overlay::Overlay;

const ROOT: NodeId = NodeId(0);

/// All that the tree is made from.
#[derive(PartialEq, Eq)]
pub struct View {
    pub title: String,
    pub labels: Labels,
    pub layout: Placement,
    pub overlay: Overlay,
}

pub struct Tree {
    nodes: BTreeMap<NodeId, Node>,
    focus: NodeId,
}

impl Tree {
    pub fn of(view: &View) -> Tree {
        let mut tree =
            Tree { nodes: BTreeMap::from([(ROOT, named(Role::Window, &view.title))]), focus: ROOT };
        let placed = view.labels.visible().into_iter().map(|label| (label, view.layout.area_of(label.area)));
        let panel = tree.add_labels(placed);
        if tree.focus == ROOT {
            tree.focus = panel;
        }
        tree.add_overlay(&view.overlay);
        tree
    }

    pub fn update(&self) -> TreeUpdate {
        let nodes = self.nodes.iter().map(|(&id, node)| (id, node.clone())).collect();
        TreeUpdate { nodes, tree: Some(TreeInfo::new(ROOT)), tree_id: TreeId::ROOT, focus: self.focus }
    }

    /// Where in the window to click a node.
    pub fn middle_of(&self, id: NodeId) -> Option<[f64; 2]> {
        let bounds = self.nodes.get(&id)?.bounds()?;
        Some([(bounds.x0 + bounds.x1) / 2.0, (bounds.y0 + bounds.y1) / 2.0])
    }

    /// Takes labels with their places in the window, and gives the panel in front.
    fn add_labels<'a>(&mut self, labels: impl Iterator<Item = (&'a Label, Rect)>) -> NodeId {
        let (mut panel, mut board, mut rows) = (ROOT, None, BTreeMap::new());
        let mut focus_rank = 0;
        for (label, area) in labels {
            let parent = match (label.role, board) {
                (Kind::Window | Kind::Menu, _) => ROOT,
                (Kind::Cell, Some(board)) => *rows.entry(label.row).or_insert_with(|| {
                    self.add(board, Node::new(Role::Row), Rect { x: 0, width: 0, ..area })
                }),
                _ => panel,
            };
            let id = self.add(parent, node_of(label), area);
            match label.role {
                Kind::Window | Kind::Menu => (panel, board, focus_rank) = (id, None, 0),
                Kind::Board => (board, rows) = (Some(id), BTreeMap::new()),
                Kind::Field => self.add_text(id, &label.detail, area),
                _ => {}
            }
            if label.has(flag::FOCUSED) && rank(label.role) >= focus_rank {
                (self.focus, focus_rank) = (id, rank(label.role));
            }
        }
        panel
    }

    /// Gives a field its text, with the caret at the end. AT-SPI reads this, and not the field's value.
    fn add_text(&mut self, field: NodeId, text: &str, area: Rect) {
        let mut run = Node::new(Role::TextRun);
        run.set_value(text);
        run.set_character_lengths(
            text.chars().map(|character| character.len_utf8() as u8).collect::<Vec<_>>(),
        );
        let end = TextPosition { node: self.add(field, run, area), character_index: text.chars().count() };
        self.nodes
            .entry(field)
            .and_modify(|field| field.set_text_selection(TextSelection { anchor: end, focus: end }));
    }

    fn add_overlay(&mut self, overlay: &Overlay) {
        let whole = overlay.grid.in_window(overlay.grid.area());
        self.add_labels(overlay.labels().iter().map(|label| (label, label.area)));
        for notice in &overlay.notices {
            self.add(ROOT, spoken(notice.text()), Rect { height: 0, ..whole });
        }
    }

    /// A node is known by its role and its place, so that it stays the same node when its words change or
    /// others come and go.
    fn add(&mut self, parent: NodeId, mut node: Node, area: Rect) -> NodeId {
        let hasher = BuildHasherDefault::<DefaultHasher>::default();
        // A reader remembers that a node has a number, and would say 0 once it had none.
        let kind = (node.role(), node.numeric_value().is_some());
        let ids = (0u32..).map(|twin| NodeId(hasher.hash_one((kind, area.x, area.y, twin))));
        let id = ids.into_iter().find(|id| !self.nodes.contains_key(id)).expect("there is no end of twins");
        if !area.is_empty() {
            node.set_bounds(accesskit::Rect::new(
                area.x.into(),
                area.y.into(),
                area.right().into(),
                area.bottom().into(),
            ));
        }
        self.nodes.insert(id, node);
        self.nodes.entry(parent).and_modify(|parent| parent.push_child(id));
        id
    }
}

/// A panel may show several cursors at once, and the one of highest rank has the focus.
fn rank(role: Kind) -> u8 {
    match role {
        // A prompt that shows where the cursor is says less than the cell that it is on.
        Kind::Window | Kind::Menu | Kind::Text => 0,
        // These keep their cursors while Tab goes from gadget to gadget.
        Kind::Cell | Kind::Column | Kind::Field => 1,
        _ => 2,
    }
}

fn named(role: Role, name: &str) -> Node {
    let mut node = Node::new(role);
    // AccessKit keeps plain text as a value, and anything else's name as a label.
    if role == Role::Label {
        node.set_value(name)
    } else {
        node.set_label(name)
    }
    node
}

fn clickable(role: Role, name: &str) -> Node {
    let mut node = named(role, name);
    node.add_action(Action::Click);
    node
}

fn spoken(news: &str) -> Node {
    let mut node = named(Role::Status, news);
    node.set_live(Live::Polite);
    node
}

fn node_of(label: &Label) -> Node {
    let (text, is_checked) = (label.text.as_str(), label.has(flag::CHECKED));
    let mut node = match label.role {
        Kind::Text => named(Role::Label, text),
        Kind::Message => spoken(text),
        Kind::Window => named(Role::Dialog, text),
        Kind::Menu => named(Role::Menu, text),
        Kind::Title => named(Role::Heading, text),
        Kind::Board => named(Role::Grid, text),
        Kind::Graph => named(Role::Image, &with_detail(text, label)),
        Kind::MenuItem if is_checked => clickable(Role::MenuItemCheckBox, text),
        Kind::MenuTitle | Kind::MenuItem => clickable(Role::MenuItem, text),
        Kind::Button | Kind::Gadget | Kind::Icon => clickable(Role::Button, text),
        Kind::Column => clickable(Role::Button, &with_detail(&format!("Column {text}"), label)),
        Kind::Switch => clickable(Role::CheckBox, text),
        Kind::Radio => clickable(Role::RadioButton, text),
        Kind::Field => clickable(Role::TextInput, text),
        Kind::Slider => slider(label),
        Kind::Link => clickable(Role::Link, text),
        Kind::Cell => clickable(Role::GridCell, &cell_words(label)),
    };
    match label.role {
        Kind::Field | Kind::Slider | Kind::Graph => node.set_value(label.detail.as_str()),
        Kind::MenuItem if !label.detail.is_empty() => node.set_keyboard_shortcut(label.detail.as_str()),
        Kind::Board => {
            node.set_column_count(label.column.into());
            node.set_row_count(label.row.into());
        }
        Kind::Cell => {
            node.set_column_index(label.column.into());
            node.set_row_index(label.row.into());
        }
        _ => {}
    }
    if is_checked || matches!(label.role, Kind::Switch | Kind::Radio) {
        node.set_toggled(is_checked.into());
    }
    if label.has(flag::DISABLED) {
        node.set_disabled();
    }
    if label.has(flag::SUBMENU) || label.role == Kind::MenuTitle {
        node.set_has_popup(HasPopup::Menu);
    }
    node
}

/// AT-SPI takes only a number as a slider's value, so a word such as "Perfect" goes into its name.
fn slider(label: &Label) -> Node {
    let Some(number) = label.detail.parse().ok().filter(|number: &f64| number.is_finite()) else {
        return named(Role::Slider, &with_detail(&label.text, label));
    };
    let mut node = named(Role::Slider, &label.text);
    node.set_numeric_value(number);
    node
}

fn with_detail(name: &str, label: &Label) -> String {
    if label.detail.is_empty() { name.into() } else { format!("{name}, {}", label.detail) }
}

/// Such as "d3, empty, offered".
fn cell_words(label: &Label) -> String {
    let contents = if label.detail.is_empty() { "empty" } else { &label.detail };
    let notes = [(flag::MARKED, "marked"), (flag::OFFERED, "offered")];
    let notes = notes.into_iter().filter(|&(flag, _)| label.has(flag)).map(|(_, word)| word);
    [&label.text, contents].into_iter().chain(notes).collect::<Vec<_>>().join(", ")
}
