use super::checking::{OPEN, titles};
use super::*;
use crate::app::editor::Tool;
use crate::search::{Algorithm, Container, Origin};

const WATCH: &str = "Watch it on the open maze";
const WINDING: &str = "S..# ##.. ...# .### ...E";
const RIGHT: &str = "from collections import deque
def fewest(grid):
    n, m = len(grid), len(grid[0])
    seen = {(0, 0)}
    todo = deque([(0, 0, 0)])
    while todo:
        x, y, count = todo.popleft()
        if x == n - 1 and y == m - 1:
            return count
        for dx, dy in (1, 0), (-1, 0), (0, 1), (0, -1):
            nx, ny = x + dx, y + dy
            if nx < 0 or ny < 0 or nx >= n or ny >= m:
                continue
            if (nx, ny) not in seen and grid[nx][ny] == 0:
                seen.add((nx, ny))
                todo.append((nx, ny, count + 1))
    return -1
";

fn watching(code: &str) -> Window {
    let mut window = Window::with(WINDING);
    window.click(&OPEN);
    window.send(Event::Paste(code.to_owned()));
    window.click(&[WATCH]);
    window
}

fn origins(window: &Window) -> Vec<Origin> {
    window.app().playback.panes().map(|pane| pane.origin).collect()
}

#[test]
#[ignore = "needs Python"]
fn it_opens_where_the_program_goes_wrong_and_steps_by_cell_and_by_line() {
    let mut window = watching(&RIGHT.replace("ny < 0", "ny <= 0"));
    for words in
        ["Wrong on this 5×4 maze", "Line 12 turns away an open cell", "ny <= 0", "After line 12", "ny 0"]
    {
        window.expect(words);
    }
    window.expect("Visited (2, 1), on line 7.");
    window.expect("todo · Queue: 0 waiting");
    let wrong_step = window.app().playback.step();
    assert_eq!(window.app().playback.panes().next().unwrap().wrong_cell(wrong_step), Some(Cell::new(2, 0)));
    let visits: Vec<Vec<Cell>> = window
        .app()
        .playback
        .panes()
        .map(|pane| pane.solution.unwrap().record().visit_order().take(wrong_step).collect())
        .collect();
    assert_eq!(visits[0], visits[1], "the panes agree until the fault");

    window.expect_to_come("After line 11", |window| window.click(&["Previous line"]));
    window.expect_to_come("Visited (0, 1), on line 7.", |window| window.drag(&[[0, 1]]));
    assert_eq!((window.app().playback.step(), &*window.drawing()), (2, WINDING));
    window.expect("After line 7");
    window.click(&["Previous line", "Previous line"]);
    assert_eq!(window.app().playback.step(), 1, "the line before a step is in the step before it");
    window.expect_to_come("After line 12", |window| window.drag(&[[2, 0]]));
    assert_eq!(window.app().playback.step(), wrong_step);

    window.click(&["Close the panel"]);
    assert_eq!((titles(&window), window.app().editor.tool()), (vec![], Tool::Brush));
}

#[test]
#[ignore = "needs Python"]
fn a_right_program_plays_beside_the_search_that_is_chosen_and_can_be_exported() {
    let mut window = watching(RIGHT);
    window.expect("Right on this 5×4 maze");
    window.click(&["Second search", "Depth-first"]);
    assert_eq!(origins(&window), [Origin::Watched(Container::Queue), Origin::Search(Algorithm::DFS)]);
    window.app_mut().apply(crate::app::Command::CopyTrace);
    window.settle();
    assert!(
        window.copied.contains("program,1,\"(0, 0)\"") && window.copied.contains("dfs,1,"),
        "{}",
        window.copied
    );
}

#[test]
#[ignore = "needs Python"]
fn a_run_is_never_shown_as_current_once_the_code_or_the_drawing_has_changed() {
    let mut window = watching(RIGHT);
    window.click(&["Your code"]);
    window.expect_to_go("Next line", |window| window.send(Event::Text(" ".to_owned())));
    window.expect("That was before you changed the program.");
    assert_eq!(titles(&window)[0], "Before your change");

    let mut window = watching(RIGHT);
    window.keys(&[Key::B]);
    window.drag(&[[0, 1]]);
    window.expect("That was before you changed the drawing.");
    assert_eq!(origins(&window)[0], Origin::Program);
}

#[test]
#[ignore = "needs Python"]
fn a_program_with_no_search_can_still_be_stepped_by_line() {
    let mut window = watching("def fewest(grid):\n    rows = len(grid)\n    return rows + 6\n");
    window.expect("No stack, queue, heap or recursion was recognised");
    window.expect_to_come("rows 5", |window| window.keys(&[Key::ArrowDown]));
    window.expect("After line 2");
}
