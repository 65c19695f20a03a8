//! The search tree, with depth running across. One with too many leaves shows its width at each depth instead.

use super::{Align, Ink, Mark, Palette, Point, Solution};
use crate::maze::Cell;
use crate::progress::{Cancelled, Progress};
use crate::search::{Container, Visit};
use crate::words::grouped;

const MOST_NODES: usize = 6000;
/// The widths are kept for this many bands of depth, at this many moments.
const BANDS: usize = 120;
const MOMENTS: usize = 256;
/// In points: the least distance between two leaves, and the room for the scale of depths.
const LEAST_ROW: f32 = 1.6;
const SCALE_HEIGHT: f32 = 18.0;
const MARGIN: f32 = 8.0;

/// An entry. Its index is its rank, so that of a taken one is its step less one.
struct Node {
    cell: Cell,
    parent: Option<usize>,
    depth: usize,
    /// From 0 at the top to 1.
    place: f32,
    added: usize,
    is_on_path: bool,
}

pub(crate) struct Tree {
    /// Empty where there would be too many.
    nodes: Vec<Node>,
    leaves: usize,
    /// For each moment, the visits so far in each band, and the greatest depth.
    widths: Vec<(Vec<u32>, usize)>,
    depths_a_band: usize,
    pub(crate) deepest: usize,
}

/// Where a tree is drawn, in pixels.
#[derive(Clone, Copy)]
pub(crate) struct Plot {
    pub(crate) origin: Point,
    pub(crate) extent: Point,
    pub(crate) unit: f32,
    /// The depth at the right edge, which trees that are compared share.
    pub(crate) deepest: usize,
    /// What the scale calls the root's depth.
    pub(crate) first_depth: usize,
}

impl Plot {
    fn at(self, depth: f32, place: f32) -> Point {
        let margin = MARGIN * self.unit;
        let x =
            self.origin[0] + margin + depth / self.deepest.max(1) as f32 * (self.extent[0] - 2.0 * margin);
        [x, self.origin[1] + margin + place * self.height()]
    }

    fn height(self) -> f32 {
        self.extent[1] - (SCALE_HEIGHT + 2.0 * MARGIN) * self.unit
    }

    fn pitch(self) -> f32 {
        self.at(1.0, 0.0)[0] - self.at(0.0, 0.0)[0]
    }

    fn scale(self, palette: &Palette) -> Vec<Mark> {
        let strides = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10usize.pow(power)));
        let stride = strides
            .into_iter()
            .find(|&stride| stride as f32 * self.pitch() >= 64.0 * self.unit)
            .unwrap_or(usize::MAX);
        let mut marks = Vec::new();
        for depth in (0..=self.deepest).step_by(stride) {
            let [x, _] = self.at(depth as f32, 0.0);
            let foot = self.origin[1] + self.extent[1] - SCALE_HEIGHT * self.unit;
            let number = grouped(depth + self.first_depth);
            let is_near_edge = x > self.origin[0] + self.extent[0] - 24.0 * self.unit;
            let (text, align) = if depth == 0 {
                (format!("depth {number}"), Align::Left)
            } else {
                (number, if is_near_edge { Align::Right } else { Align::Centre })
            };
            marks.push(Mark::Line {
                points: vec![[x, self.origin[1]], [x, foot]],
                width: self.unit,
                colour: palette.line,
            });
            marks.push(Mark::Text {
                at: [x, foot + 10.0 * self.unit],
                align,
                text,
                size: 10.5 * self.unit,
                is_bold: false,
                colour: palette.muted,
            });
        }
        marks
    }
}

impl Tree {
    pub(crate) fn new(solution: &Solution, progress: &Progress) -> Result<Self, Cancelled> {
        let depths = || solution.timeline.depths().take_while(|_| progress.check().is_ok());
        let (nodes, leaves) = if solution.timeline.entries().len() <= MOST_NODES {
            lay_out(solution)
        } else {
            (Vec::new(), usize::MAX)
        };
        let deepest = nodes.iter().map(|node| node.depth).chain(depths()).max().unwrap_or(0);
        let depths_a_band = (deepest + 1).div_ceil(BANDS);
        let mut widths = vec![(vec![0; deepest / depths_a_band + 1], 0)];
        let (steps_a_moment, mut depths) = (solution.summary.steps.div_ceil(MOMENTS).max(1), depths());
        for _ in 0..solution.summary.steps.div_ceil(steps_a_moment) {
            let (mut bands, mut so_far) = widths[widths.len() - 1].clone();
            for depth in depths.by_ref().take(steps_a_moment) {
                bands[depth / depths_a_band] += 1;
                so_far = so_far.max(depth);
            }
            widths.push((bands, so_far));
        }
        progress.check()?;
        Ok(Self { nodes, leaves, widths, depths_a_band, deepest })
    }

    fn shows_nodes(&self, plot: Plot) -> bool {
        plot.height() / self.leaves as f32 >= LEAST_ROW * plot.unit
    }

    fn moment(&self, solution: &Solution, step: usize) -> &(Vec<u32>, usize) {
        let steps_a_moment = solution.summary.steps.div_ceil(MOMENTS).max(1);
        &self.widths[if solution.is_over(step) { self.widths.len() - 1 } else { step / steps_a_moment }]
    }

    /// What it shows, and how deep it has grown.
    pub(crate) fn caption(&self, solution: &Solution, plot: Plot, step: usize) -> [String; 2] {
        let visited = self.nodes.iter().take(step.min(solution.summary.steps)).map(|node| node.depth).max();
        let title = if self.shows_nodes(plot) { "Search tree" } else { "The tree’s width at each depth" };
        [title.to_owned(), format!("{} deep", grouped(visited.unwrap_or(self.moment(solution, step).1)))]
    }

    /// The cell of the node that is nearest to a point, if one is near.
    #[cfg(feature = "gui")]
    pub(crate) fn cell_at(&self, plot: Plot, step: usize, point: Point) -> Option<Cell> {
        let distance = |node: &Node| {
            let [x, y] = plot.at(node.depth as f32, node.place);
            (x - point[0]).hypot(y - point[1])
        };
        let shown = self.nodes.iter().filter(|node| self.shows_nodes(plot) && node.added <= step);
        shown
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
            .filter(|node| distance(node) < 10.0 * plot.unit)
            .map(|node| node.cell)
    }

    /// `lit` is a cell whose nodes are to be ringed.
    pub(crate) fn marks(
        &self,
        solution: &Solution,
        plot: Plot,
        step: usize,
        lit: Option<Cell>,
        ink: &Ink,
        palette: &Palette,
    ) -> Vec<Mark> {
        let mut marks = plot.scale(palette);
        if self.shows_nodes(plot) {
            self.draw_nodes(solution, plot, step, lit, ink, palette, &mut marks);
            return marks;
        }
        let widest = self.widths[self.widths.len() - 1].0.iter().copied().fold(1, u32::max);
        let band_width = plot.pitch() * self.depths_a_band as f32;
        for (band, &count) in
            self.moment(solution, step).0.iter().enumerate().filter(|(_, count)| **count > 0)
        {
            let middle = ((band * self.depths_a_band) as f32 + (self.depths_a_band - 1) as f32 / 2.0)
                .min(self.deepest as f32);
            let size = [
                (band_width * 0.8).min(14.0 * plot.unit),
                (plot.height() * count as f32 / widest as f32).max(1.5 * plot.unit),
            ];
            marks.push(Mark::plate(plot.at(middle, 0.5), size, 0.0, ink.accent));
        }
        marks
    }

    #[expect(clippy::too_many_arguments, reason = "those of `marks`, and where they go")]
    fn draw_nodes(
        &self,
        solution: &Solution,
        plot: Plot,
        step: usize,
        lit: Option<Cell>,
        ink: &Ink,
        palette: &Palette,
        marks: &mut Vec<Mark>,
    ) {
        let unit = plot.unit;
        let at = |node: &Node| plot.at(node.depth as f32, node.place);
        let is_over = solution.is_over(step);
        let taken = step.min(solution.summary.steps);
        let dot = (plot.pitch() * 0.7).min(plot.height() / self.leaves as f32 * 0.9).min(7.0 * unit);
        // Where dots would run together, a corridor is just a line.
        let has_dots = dot >= 3.0 * unit;
        let shown = || self.nodes.iter().enumerate().filter(|(_, node)| node.added <= step);

        let mut is_on_route: Vec<bool> = self.nodes.iter().map(|node| is_over && node.is_on_path).collect();
        let current = taken.checked_sub(1).filter(|_| !is_over);
        std::iter::successors(current, |&index| self.nodes[index].parent)
            .for_each(|index| is_on_route[index] = true);
        for is_route in [false, true] {
            for (_, node) in shown().filter(|&(index, _)| is_on_route[index] == is_route) {
                let Some(from) = node.parent.map(|parent| at(&self.nodes[parent])) else { continue };
                let thin = if has_dots {
                    palette.muted.mix(palette.card, 110)
                } else {
                    ink.accent.mix(palette.card, 70)
                };
                let (width, colour) = if is_route { (2.4 * unit, ink.path) } else { (unit, thin) };
                let points = if from[1] == at(node)[1] {
                    vec![from, at(node)]
                } else {
                    vec![from, [from[0], at(node)[1]], at(node)]
                };
                marks.push(Mark::Line { points, width, colour });
            }
        }
        let ring = |centre, diameter: f32, line: f32, colour| {
            [Mark::disc(centre, diameter, colour), Mark::disc(centre, diameter - 2.0 * line, palette.card)]
        };
        for (index, node) in shown().filter(|_| has_dots) {
            match index < taken {
                true if solution.record().visit(index + 1) == Visit::Skipped => {
                    marks.push(Mark::disc(at(node), dot * 0.6, palette.muted))
                }
                true => marks.push(Mark::disc(at(node), dot, ink.accent)),
                false => marks.extend(ring(at(node), dot, unit, ink.accent)),
            }
        }
        let goal = solution.record().goal().filter(|_| is_over);
        let end = (dot * 1.6).clamp(7.0 * unit, 11.0 * unit);
        for (index, node) in shown() {
            let is_start = node.parent.is_none() && solution.record().maze().starts().contains(&node.cell);
            if is_over && solution.fork.as_ref().is_some_and(|fork| fork.step == index + 1) {
                marks.extend(ring(at(node), end + 4.0 * unit, 2.0 * unit, palette.text));
            }
            if is_start {
                marks.push(Mark::disc(at(node), end, palette.start));
            } else if node.parent.is_none() || (node.is_on_path && goal == Some(node.cell)) {
                marks.push(Mark::plate(at(node), [end; 2], 2.0 * unit, palette.goal));
            }
            if lit == Some(node.cell) {
                let side = end + 6.0 * unit;
                marks.push(Mark::Box {
                    centre: at(node),
                    size: [side; 2],
                    radius: 3.0 * unit,
                    outline: Some(1.5 * unit),
                    colour: palette.text,
                });
            }
        }
    }
}

/// Each leaf gets a row, and each other node lies midway between its first and last child. Also gives the leaves.
fn lay_out(solution: &Solution) -> (Vec<Node>, usize) {
    let timeline = &solution.timeline;
    let is_recursion = solution.summary.algorithm.container() == Container::CallStack;
    let nodes = timeline.entries().enumerate().map(|(rank, entry)| Node {
        cell: entry.cell,
        parent: entry.parent.checked_sub(1),
        depth: timeline.depth(entry),
        place: 0.0,
        added: if is_recursion { rank + 1 } else { entry.parent },
        is_on_path: false,
    });
    let mut nodes: Vec<Node> = nodes.collect();
    timeline.record().ranks_on_path().for_each(|rank| nodes[rank].is_on_path = true);

    // A parent always ranks before its children.
    let mut leaves = vec![0; nodes.len()];
    for (index, node) in nodes.iter().enumerate().rev() {
        leaves[index] = leaves[index].max(1);
        node.parent.into_iter().for_each(|parent| leaves[parent] += leaves[index]);
    }
    let mut next_rows = vec![0; nodes.len()];
    let mut all_leaves = 0;
    let mut spans: Vec<Option<[f32; 2]>> = vec![None; nodes.len()];
    // Children go down the page in the order of the neighbours, whichever is taken first.
    let moves = timeline.record().maze().rules.moves();
    let turn = |node: &Node| {
        moves
            .iter()
            .position(|way| Some(node.cell) == node.parent.map(|parent| way.applied_to(nodes[parent].cell)))
    };
    let mut by_parent: Vec<usize> = (0..nodes.len()).collect();
    by_parent.sort_by_cached_key(|&index| (nodes[index].parent, turn(&nodes[index])));
    for index in by_parent {
        let free = nodes[index].parent.map_or(&mut all_leaves, |parent| &mut next_rows[parent]);
        let first_row = std::mem::replace(free, *free + leaves[index]);
        next_rows[index] = first_row;
        nodes[index].place = first_row as f32 + 0.5;
    }
    for (index, node) in nodes.iter_mut().enumerate().rev() {
        node.place =
            spans[index].map_or(node.place / all_leaves as f32, |[top, bottom]| top.midpoint(bottom));
        if let Some(parent) = node.parent {
            let [top, bottom] = spans[parent].unwrap_or([node.place; 2]);
            spans[parent] = Some([top.min(node.place), bottom.max(node.place)]);
        }
    }
    (nodes, all_leaves.max(1))
}
