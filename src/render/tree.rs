//! Draws the search tree, with its root on the left and depth increasing to the right. Where every region is
//! found, it is a forest with a tree for each region.
//!
//! A tree with too many leaves to draw is shown as a bar chart of how many visits there were at each depth.

use super::regions::Badge;
use super::{Align, Mark, Palette, Point, SearchColours, Solution};
use crate::maze::Cell;
use crate::progress;
use crate::search::Visit;
use crate::words::{grouped, label, message};

const MAX_NODES: usize = 6000;
const MAX_BARS: usize = 120;
/// The bar chart is stored for this many steps, which are spread evenly over the search.
const MAX_SNAPSHOTS: usize = 256;
// These three are in points.
const MIN_LEAF_SPACING: f32 = 1.6;
const AXIS_HEIGHT: f32 = 18.0;
const MARGIN: f32 = 8.0;

/// One entry of the search. Nodes are stored in the order they are taken, so step 1 takes node 0.
struct Node {
    cell: Cell,
    parent: Option<usize>,
    depth: usize,
    /// From 0 at the top of the plot to 1 at the bottom.
    y: f32,
    added_at_step: usize,
    is_on_path: bool,
}

/// The bar chart as it is at one step.
#[derive(Clone)]
struct Snapshot {
    visits_per_bar: Vec<u32>,
    deepest: usize,
}

pub(crate) struct Tree {
    /// It is empty if there would be more than `MAX_NODES`.
    nodes: Vec<Node>,
    leaves: usize,
    snapshots: Vec<Snapshot>,
    steps_per_snapshot: usize,
    depths_per_bar: usize,
    pub(crate) deepest: usize,
}

/// Where a tree is drawn, in pixels.
#[derive(Clone, Copy)]
pub(crate) struct Plot {
    pub(crate) origin: Point,
    pub(crate) extent: Point,
    /// Pixels per point.
    pub(crate) unit: f32,
    /// The depth at the right edge. Trees that are compared use the same one.
    pub(crate) deepest: usize,
    /// The number that the axis shows for the root: 0 or 1.
    pub(crate) first_depth: usize,
}

impl Plot {
    fn position(self, depth: f32, y: f32) -> Point {
        let margin = MARGIN * self.unit;
        let x =
            self.origin[0] + margin + depth / self.deepest.max(1) as f32 * (self.extent[0] - 2.0 * margin);
        [x, self.origin[1] + margin + y * self.height()]
    }

    fn position_of(self, node: &Node) -> Point {
        self.position(node.depth as f32, node.y)
    }

    fn height(self) -> f32 {
        self.extent[1] - (AXIS_HEIGHT + 2.0 * MARGIN) * self.unit
    }

    fn pixels_per_depth(self) -> f32 {
        self.position(1.0, 0.0)[0] - self.position(0.0, 0.0)[0]
    }

    /// Vertical lines at round depths, with their numbers under them.
    fn axis(self, palette: &Palette) -> Vec<Mark> {
        let mut intervals = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10usize.pow(power)));
        let has_room = |interval: &usize| *interval as f32 * self.pixels_per_depth() >= 64.0 * self.unit;
        let bottom = self.origin[1] + self.extent[1] - AXIS_HEIGHT * self.unit;
        let mut marks = Vec::new();
        for depth in (0..=self.deepest).step_by(intervals.find(has_room).unwrap_or(usize::MAX)) {
            let [x, _] = self.position(depth as f32, 0.0);
            let is_near_edge = x > self.origin[0] + self.extent[0] - 24.0 * self.unit;
            let (text, align) = if depth == 0 {
                (message!("tree-axis-start", depth = self.first_depth).to_string(), Align::Left)
            } else {
                (grouped(depth + self.first_depth), if is_near_edge { Align::Right } else { Align::Centre })
            };
            marks.push(Mark::line([[x, self.origin[1]], [x, bottom]], self.unit, palette.line));
            marks.push(Mark::text(
                [x, bottom + 10.0 * self.unit],
                align,
                text,
                10.5 * self.unit,
                palette.muted,
            ));
        }
        marks
    }
}

impl Tree {
    pub(crate) fn new(solution: &Solution) -> Self {
        let depths = || solution.timeline.depths().inspect(|_| progress::checkpoint());
        let has_nodes = solution.timeline.entries().len() <= MAX_NODES;
        let (nodes, leaves) = if has_nodes { lay_out(solution) } else { (Vec::new(), usize::MAX) };
        let deepest = nodes.iter().map(|node| node.depth).chain(depths()).max().unwrap_or(0);
        let depths_per_bar = (deepest + 1).div_ceil(MAX_BARS);
        let steps_per_snapshot = solution.summary.steps.div_ceil(MAX_SNAPSHOTS).max(1);
        let mut snapshot = Snapshot { visits_per_bar: vec![0; deepest / depths_per_bar + 1], deepest: 0 };
        let mut snapshots = vec![snapshot.clone()];
        let mut depths = depths();
        for _ in 0..solution.summary.steps.div_ceil(steps_per_snapshot) {
            for depth in depths.by_ref().take(steps_per_snapshot) {
                snapshot.visits_per_bar[depth / depths_per_bar] += 1;
                snapshot.deepest = snapshot.deepest.max(depth);
            }
            snapshots.push(snapshot.clone());
        }
        progress::checkpoint();
        Self { nodes, leaves, snapshots, steps_per_snapshot, depths_per_bar, deepest }
    }

    fn shows_nodes(&self, plot: Plot) -> bool {
        plot.height() / self.leaves as f32 >= MIN_LEAF_SPACING * plot.unit
    }

    fn snapshot(&self, solution: &Solution, step: usize) -> &Snapshot {
        let last = self.snapshots.len() - 1;
        &self.snapshots[if solution.is_over(step) { last } else { step / self.steps_per_snapshot }]
    }

    /// The heading of the plot, and a note of how deep the tree is at this step.
    pub(crate) fn caption(&self, solution: &Solution, plot: Plot, step: usize) -> [String; 2] {
        let taken = self.nodes.iter().take(step.min(solution.summary.steps));
        let depth = taken.map(|node| node.depth).max().unwrap_or(self.snapshot(solution, step).deepest);
        let heading = match (solution.summary.regions.is_some(), self.shows_nodes(plot)) {
            (false, true) => label!("tree-title"),
            (false, false) => label!("tree-widths-title"),
            (true, true) => label!("tree-forest-title"),
            (true, false) => label!("tree-forest-widths-title"),
        };
        [heading.to_owned(), message!("tree-depth-reached", depth).to_string()]
    }

    /// The cell of the node that is nearest to a point, if any node is near.
    pub(crate) fn cell_at(&self, plot: Plot, step: usize, point: Point) -> Option<Cell> {
        let distance = |node: &Node| {
            let [x, y] = plot.position_of(node);
            (x - point[0]).hypot(y - point[1])
        };
        let shown = self.nodes.iter().filter(|node| self.shows_nodes(plot) && node.added_at_step <= step);
        let nearest = shown.min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        (distance(nearest) < 10.0 * plot.unit).then_some(nearest.cell)
    }

    /// The nodes of the `highlighted` cell get a square around them.
    pub(crate) fn marks(
        &self,
        solution: &Solution,
        plot: Plot,
        step: usize,
        highlighted: Option<Cell>,
        colours: &SearchColours,
        palette: &Palette,
    ) -> Vec<Mark> {
        let mut marks = plot.axis(palette);
        if !self.shows_nodes(plot) {
            marks.extend(self.bars(self.snapshot(solution, step), plot, colours));
            return marks;
        }
        let unit = plot.unit;
        let is_over = solution.is_over(step);
        let leaf_spacing = plot.height() / self.leaves as f32;
        let dot_size = (plot.pixels_per_depth() * 0.7).min(leaf_spacing * 0.9).min(7.0 * unit);
        // Smaller dots would run together, so then there are only the lines between the nodes.
        let has_dots = dot_size >= 3.0 * unit;
        let shown = || self.nodes.iter().enumerate().filter(|(_, node)| node.added_at_step <= step);

        // The lines come first. Those of the route come last among them, so that they are on top.
        let is_on_route = self.route(solution, step);
        let thin_colour = if has_dots {
            palette.muted.mix(palette.card, 110)
        } else {
            colours.accent.mix(palette.card, 70)
        };
        for (is_route, width, colour) in [(false, unit, thin_colour), (true, 2.4 * unit, colours.path)] {
            for (_, node) in shown().filter(|&(index, _)| is_on_route[index] == is_route) {
                let Some(parent) = node.parent else { continue };
                let [from, to] = [&self.nodes[parent], node].map(|node| plot.position_of(node));
                let points = if from[1] == to[1] { vec![from, to] } else { vec![from, [from[0], to[1]], to] };
                marks.push(Mark::line(points, width, colour));
            }
        }

        // A node is a ring while it waits, and a dot once it is taken.
        let ring = |centre, diameter: f32, width: f32, colour| {
            [Mark::disc(centre, diameter, colour), Mark::disc(centre, diameter - 2.0 * width, palette.card)]
        };
        for (index, node) in shown().filter(|_| has_dots) {
            let at = plot.position_of(node);
            if index >= step.min(solution.summary.steps) {
                marks.extend(ring(at, dot_size, unit, colours.accent));
            } else if solution.record().visit(index + 1) == Visit::Skipped {
                marks.push(Mark::disc(at, dot_size * 0.6, palette.muted));
            } else {
                marks.push(Mark::disc(at, dot_size, colours.accent));
            }
        }

        // The fork, the starts, the goal and the highlight go on top.
        let goal = solution.record().goal().filter(|_| is_over);
        let end_size = (dot_size * 1.6).clamp(7.0 * unit, 11.0 * unit);
        // The top of the room that is free for the next region's number.
        let mut free_from = f32::MIN;
        for (index, node) in shown() {
            let at = plot.position_of(node);
            let is_root = node.parent.is_none();
            if is_over && solution.fork.as_ref().is_some_and(|fork| fork.step == index + 1) {
                marks.extend(ring(at, end_size + 4.0 * unit, 2.0 * unit, palette.text));
            }
            if let Some(regions) = solution.record().regions().filter(|_| is_root) {
                let badge = Badge { centre: at, number: regions.number_at(index + 1), text_size: 8.0 * unit };
                let half_height = badge.size()[1] / 2.0;
                if at[1] - half_height >= free_from {
                    marks.extend(badge.marks(palette));
                    free_from = at[1] + half_height;
                } else if at[1] > free_from {
                    marks.push(Mark::disc(at, 3.0 * unit, palette.text));
                }
            } else if is_root && solution.record().maze().starts().contains(&node.cell) {
                marks.push(Mark::disc(at, end_size, palette.start));
            } else if is_root || (node.is_on_path && goal == Some(node.cell)) {
                marks.push(Mark::rectangle(at, [end_size; 2], 2.0 * unit, palette.goal));
            }
            if highlighted == Some(node.cell) {
                let square = Mark::rectangle(at, [end_size + 6.0 * unit; 2], 3.0 * unit, palette.text);
                marks.push(square.outlined(1.5 * unit));
            }
        }
        marks
    }

    /// For each node, whether it lies on the way to the node just taken or, at the end, on the path.
    fn route(&self, solution: &Solution, step: usize) -> Vec<bool> {
        let is_over = solution.is_over(step);
        let mut is_on_route: Vec<bool> = self.nodes.iter().map(|node| is_over && node.is_on_path).collect();
        let mut next = step.checked_sub(1).filter(|_| !is_over);
        while let Some(index) = next {
            is_on_route[index] = true;
            next = self.nodes[index].parent;
        }
        is_on_route
    }

    fn bars(&self, snapshot: &Snapshot, plot: Plot, colours: &SearchColours) -> Vec<Mark> {
        let last_snapshot = &self.snapshots[self.snapshots.len() - 1];
        let most_visits = last_snapshot.visits_per_bar.iter().copied().fold(1, u32::max);
        let width = (plot.pixels_per_depth() * self.depths_per_bar as f32 * 0.8).min(14.0 * plot.unit);
        let mut marks = Vec::new();
        for (bar, &visits) in snapshot.visits_per_bar.iter().enumerate().filter(|(_, visits)| **visits > 0) {
            let middle_depth = (bar * self.depths_per_bar) as f32 + (self.depths_per_bar - 1) as f32 / 2.0;
            let centre = plot.position(middle_depth.min(self.deepest as f32), 0.5);
            let height = (plot.height() * visits as f32 / most_visits as f32).max(1.5 * plot.unit);
            marks.push(Mark::rectangle(centre, [width, height], 0.0, colours.accent));
        }
        marks
    }
}

/// Gives each leaf a row, and puts every other node halfway between its first and last child. Returns the nodes and
/// the number of leaves.
fn lay_out(solution: &Solution) -> (Vec<Node>, usize) {
    let timeline = &solution.timeline;
    let has_waiting_entries = solution.summary.origin.has_waiting_entries();
    let nodes = timeline.entries().enumerate().map(|(index, entry)| Node {
        cell: entry.cell,
        parent: entry.parent.checked_sub(1),
        depth: timeline.depth(entry),
        y: 0.0,
        added_at_step: if has_waiting_entries && !timeline.record().begins_region(index + 1) {
            entry.parent
        } else {
            index + 1
        },
        is_on_path: false,
    });
    let mut nodes: Vec<Node> = nodes.collect();
    timeline.record().ranks_on_path().for_each(|index| nodes[index].is_on_path = true);

    // Count the leaves under each node. A parent comes before its children, so going backwards meets children first.
    let mut leaves_under = vec![0; nodes.len()];
    for (index, node) in nodes.iter().enumerate().rev() {
        leaves_under[index] = leaves_under[index].max(1);
        if let Some(parent) = node.parent {
            leaves_under[parent] += leaves_under[index];
        }
    }

    // Share out each node's rows among its children, in the order of the neighbours and not the order of taking.
    let moves = timeline.record().maze().rules.moves();
    let neighbour_number = |node: &Node| {
        let parent = &nodes[node.parent?];
        moves.iter().position(|way| way.applied_to(parent.cell) == node.cell)
    };
    let mut by_parent: Vec<usize> = (0..nodes.len()).collect();
    by_parent.sort_by_cached_key(|&index| (nodes[index].parent, neighbour_number(&nodes[index])));
    let mut next_row_under = vec![0; nodes.len()];
    let mut rows = 0;
    for index in by_parent {
        let next_row = nodes[index].parent.map_or(&mut rows, |parent| &mut next_row_under[parent]);
        let first_row = *next_row;
        *next_row += leaves_under[index];
        next_row_under[index] = first_row;
        nodes[index].y = first_row as f32 + 0.5;
    }

    // Turn each leaf's row into a fraction, and centre each parent between its top and bottom child.
    let mut child_spans: Vec<Option<[f32; 2]>> = vec![None; nodes.len()];
    for (index, node) in nodes.iter_mut().enumerate().rev() {
        node.y = child_spans[index].map_or(node.y / rows as f32, |[top, bottom]| top.midpoint(bottom));
        if let Some(parent) = node.parent {
            let [top, bottom] = child_spans[parent].unwrap_or([node.y; 2]);
            child_spans[parent] = Some([top.min(node.y), bottom.max(node.y)]);
        }
    }
    (nodes, rows.max(1))
}
