//! Working gadgets, scroll bars and requesters from the keyboard.

use coverdisk_sdk::Stroke;

use super::{Message, Program, Workbench};
use crate::{
    furniture::LINE,
    look::Look,
    pane::Layer,
    part::Effect::{self, Action},
};

impl<P: Program> Workbench<P> {
    pub(super) fn key(&mut self, stroke: Stroke) -> Option<Message<P>> {
        if let Some(requester) = &mut self.requester
            && requester.edit(stroke)
        {
            if requester.is_complaining() {
                self.alarm.raise();
            }
            return None;
        }
        let layer = self.listener();
        let (pane, stack) = self.pane_mut(layer)?;
        let focused = pane.focused.and_then(|index| pane.part(index));
        let effect = focused.and_then(|part| part.effect);
        let knob = focused
            .and_then(|part| if let Look::Slider { knob, .. } = part.look { Some(knob) } else { None });
        let scrolls = pane.style.is_some_and(|style| style.smallest.is_some());
        let page = stack.get(layer)?.view().height - LINE;
        // Where the program has no use for the arrows, they go from gadget to gadget.
        let arrows_step = scrolls || effect.is_some() || !matches!(layer, Layer::Window(_));

        match (stroke, effect, knob) {
            (Stroke::Left | Stroke::Right, Some(Action(action)), Some(knob)) => {
                let stop = knob.offset + if stroke == Stroke::Left { -1 } else { 1 };
                return Some(Message::Number(action, stop.clamp(0, knob.track.total - 1) as u32));
            }
            (Stroke::Enter | Stroke::Char(' '), _, Some(_)) => pane.focus(stack, None),
            (Stroke::Enter | Stroke::Char(' '), Some(effect), _) => return self.trigger(layer, effect),
            (Stroke::Tab | Stroke::BackTab, ..) => pane.step_focus(stack, stroke == Stroke::Tab),
            (Stroke::Left | Stroke::Right, ..) if arrows_step => {
                pane.step_focus(stack, stroke == Stroke::Right)
            }
            (Stroke::Up, ..) if scrolls => self.scroll_by(layer, -LINE),
            (Stroke::Down, ..) if scrolls => self.scroll_by(layer, LINE),
            (Stroke::PageUp | Stroke::Backspace, ..) if scrolls => self.scroll_by(layer, -page),
            (Stroke::PageDown | Stroke::Char(' '), ..) if scrolls => self.scroll_by(layer, page),
            (Stroke::Home, ..) if scrolls => self.scroll_by(layer, i16::MIN.into()),
            (Stroke::End, ..) if scrolls => self.scroll_by(layer, i16::MAX.into()),
            (Stroke::Up | Stroke::Down, ..) if arrows_step => pane.step_focus(stack, stroke == Stroke::Down),
            (Stroke::Escape, Some(Action(_)), _) if !scrolls => pane.focus(stack, None),
            _ => return self.spare_key(layer, stroke),
        }
        None
    }

    fn spare_key(&mut self, layer: Layer<P::Window>, stroke: Stroke) -> Option<Message<P>> {
        match (layer, stroke) {
            (Layer::Window(id), _) => return Some(Message::Key(id, stroke)),
            (Layer::Requester, Stroke::Enter | Stroke::Command('v')) => {
                return self.trigger(layer, Effect::Answer(true));
            }
            (Layer::Requester, Stroke::Escape | Stroke::Command('b')) => {
                return self.trigger(layer, Effect::Answer(false));
            }
            (Layer::Backdrop, Stroke::Escape) => self.open_menus(),
            (Layer::Backdrop, Stroke::Enter) => return self.key(Stroke::Tab),
            _ => {}
        }
        None
    }
}
