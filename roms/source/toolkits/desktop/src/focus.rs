//! Where the keyboard's cursor goes next.

use coverdisk_sdk::{Point, Rect, Stroke};

/// The next of `count` things that is `usable`, going round from `from`, or else from one end.
pub fn next(
    count: usize,
    from: Option<usize>,
    forwards: bool,
    usable: impl Fn(usize) -> bool,
) -> Option<usize> {
    let from = from.unwrap_or(if forwards { count.checked_sub(1)? } else { 0 });
    let after = |steps| if forwards { from + steps } else { from + count - steps } % count;
    (1..=count).map(after).find(|&index| usable(index))
}

/// The step that an arrow key stands for.
pub fn direction(stroke: Stroke) -> Option<Point> {
    match stroke {
        Stroke::Left => Some(Point::new(-1, 0)),
        Stroke::Right => Some(Point::new(1, 0)),
        Stroke::Up => Some(Point::new(0, -1)),
        Stroke::Down => Some(Point::new(0, 1)),
        _ => None,
    }
}

/// Which of `others` the eye would move to from `from` in a [`direction`]: near, and in line if possible.
pub fn towards<T>(from: Rect, direction: Point, others: impl Iterator<Item = (T, Rect)>) -> Option<T> {
    let costs = others.filter_map(|(other, area)| {
        let gap_x = (area.x - from.right()).max(from.x - area.right());
        let gap_y = (area.y - from.bottom()).max(from.y - area.bottom());
        let (ahead, aside) = if direction.x == 0 { (gap_y, gap_x) } else { (gap_x, gap_y) };
        let offset = area.centre() - from.centre();
        let is_ahead = ahead >= 0 && offset.x * direction.x + offset.y * direction.y > 0;
        let is_in_line = aside < 0;
        // Rows are followed to their end, but going up or down never skips a row.
        let cost = (direction.y == 0 && !is_in_line, ahead, offset.x.abs() + offset.y.abs());
        is_ahead.then_some((other, cost))
    });
    costs.min_by_key(|&(_, cost)| cost).map(|(other, _)| other)
}
