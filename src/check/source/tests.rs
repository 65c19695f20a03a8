use proptest::prelude::*;

use super::*;
use crate::words::Language::{Cpp, Java, JavaScript, Python};

fn candidates(language: Language, text: &str, problem: &str) -> Result<String, CheckError> {
    let found = Source::new("", language, text)?.candidates(&Problem::named(problem).unwrap(), None)?.likely;
    Ok(found.iter().map(Function::full_name).collect::<Vec<_>>().join(" "))
}

#[test]
fn the_answer_is_told_from_helpers_examples_and_comments() {
    let programs = [
        (
            Python,
            "def size(g):\n  return len(g)\ndef f(g, seen=None):\n  def inner(x): return x\n  return size(g)\n",
            "f",
        ),
        (
            Python,
            "'''\ndef no(g): return 1\n'''\nclass A:\n  def f(self, g: Dict[a, b]) -> int:\n    return 1\ndef show(g):\n  print(g)\n",
            "A.f",
        ),
        (Python, "f = lambda g: 1\n", "f"),
        (
            JavaScript,
            "// function no(g) {\nconst size = g => g.length\nconst f = (g) => { return size(/[(]/) }\nif (x) { f(1) }",
            "f",
        ),
        (JavaScript, "exports.f = function (g) { return 1 }\nfunction two(a, b) { return 1 }", "exports.f"),
        (
            Java,
            "class A { record P(int a) {} static class B { int f(Map<A, B> g) throws E { return 1; } } }",
            "A.B.f",
        ),
        (
            Cpp,
            "#define X(a) {\ntemplate <class T> void p(T a) {}\nint d[] = {1};\nint A::f(vector<pair<int, int>> &g) const { return '}'; }",
            "A.f",
        ),
    ];
    for (language, text, name) in programs {
        assert_eq!(candidates(language, text, "steps").unwrap(), name, "{text}");
    }
}

#[test]
fn the_judges_name_wins_and_a_misfit_is_explained() {
    let text = "def shortest_path(g, k): return 1\ndef other(g, k): return shortest_path(g, k)\n";
    assert_eq!(candidates(Python, text, "leetcode-1293").unwrap(), "shortest_path");
    assert_eq!(
        candidates(Python, text, "steps").unwrap_err().to_string(),
        "no function takes 1 argument, as in f(grid)"
    );
}

#[test]
fn an_attribute_with_the_judges_name_is_not_taken_for_the_function() {
    let python = "def solution(g): return 1\nclass Notes:\n  def solution(self, text): return text\n";
    assert_eq!(candidates(Python, python, "programmers-1844").unwrap(), "solution");
    let javascript = "function solution(g) { return 1 }\nsettings.solution = (text) => text";
    assert_eq!(candidates(JavaScript, javascript, "programmers-1844").unwrap(), "solution");
}

#[test]
fn the_language_of_every_sample_program_is_recognised() {
    let folders = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs").read_dir().unwrap();
    for file in folders.flat_map(|folder| folder.unwrap().path().read_dir().unwrap()) {
        let source = Source::read(&file.unwrap().path()).unwrap();
        assert_eq!(Source::likely_language(&source.text), source.language, "{}", source.name);
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(600))]

    #[test]
    fn a_function_found_in_any_text_lies_inside_it(
        text in r#"(def |class |function |lambda|self|return |f|미|=>|=|::|[(){}\[\]<>,;:.'"`/*#\\ \n]){0,30}"#,
    ) {
        for language in Language::ALL {
            prop_assert!(functions::functions(&text, language).iter().all(|each| text.is_char_boundary(each.body_offset)));
        }
    }
}
