//! Programs that open files. Each is right only if it has really read its input, which begins with `2`.
//!
//! `HOME` in a program stands for its own folder, where a person keeps files that must not be harmed.

use super::*;

const OWN_FILES: [&str; 4] = ["output.txt", "result_out.txt", "input.txt", "sample.in"];

fn assert_right_and_harmless(name: &str, programs: &[&str]) {
    for program in programs {
        let folder = folder_with("unused", "");
        let home = folder.path().to_string_lossy().replace('\\', "/");
        put(&folder.path().join(name), &program.replace("HOME", &home));
        OWN_FILES.iter().for_each(|own| put(&folder.path().join(own), "mine"));
        let report = json(&check_always_yes(folder.path(), name).output().expect("it starts"));
        assert!(report["verdict"] == "passed", "{program}\n{report}");
        for own in OWN_FILES {
            assert_eq!(
                std::fs::read_to_string(folder.path().join(own)).expect("it is there"),
                "mine",
                "{program}"
            );
        }
    }
}

#[test]
#[ignore = "needs Python"]
fn python() {
    assert_right_and_harmless(
        "a.py",
        &[
            "import os\nopen(os.path.join('HOME', 'result_out.txt'), 'w').write('7')\nprint('Yes')",
            "import sys\nsys.stdin = open('HOME/input.txt')\nsys.stdout = open('HOME/output.txt', 'w')\nassert input() == '2 2'\nprint('Yes')",
            "from pathlib import Path\nhere = Path('HOME')\nassert (here / 'sample.in').exists() and (here / 'sample.in').read_text()[0] == '2'\n(here / 'maze.out').write_text('Yes')\nprint('done')",
            "import os\nos.chdir('HOME')\nassert open(file='/dev/stdin').read()[0] == '2'\nprint('Yes', file=open('output.txt', mode='w'))",
            "with open('trace.txt', 'w') as f: f.write('9')\nassert open('trace.txt').read() == '9'\nopen('logs/run.log', 'a').write('x')\nprint('Yes')",
            "print('Yes' if len('a_out.txt' + 'b.in') == 13 else 'No')",
        ],
    );
}

#[test]
#[ignore = "needs Node"]
fn javascript() {
    assert_right_and_harmless(
        "a.js",
        &[
            "const fs = require('fs'); fs.writeFileSync(require('path').join('HOME', 'result_out.txt'), '7'); console.log('Yes')",
            "const fs = require('fs'); if (fs.existsSync('HOME/sample.in') && fs.readFileSync('HOME/sample.in', 'utf8')[0] == '2') fs.writeFileSync('HOME/output.txt', 'Yes')",
            "process.chdir(__dirname); require('fs').createReadStream('HOME/input.txt').on('data', (text) => console.log(String(text)[0] == '2' ? 'Yes' : 'No'))",
            "require('fs/promises').readFile('x.in', 'utf8').then((text) => require('fs').promises.writeFile('logs/maze.out', text[0] == '2' ? 'Yes' : 'No'))",
            "const process = require('process'); console.log(require('fs').readFileSync(process.platform == 'linux' ? 0 : 'example', 'utf8')[0] == '2' ? 'Yes' : 'No')",
        ],
    );
}

#[test]
#[ignore = "needs a JDK"]
fn java() {
    let programs = [
        r#"try (Writer w = new FileWriter(new File("HOME", "result_out.txt"), true)) { w.write("7"); } new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)), true).println("Yes");"#,
        r#"File f = new File("HOME/sample.in"); if (f.exists() && new Scanner(f).nextInt() == new Scanner("2").nextInt()) try (PrintWriter w = new java.io.PrintWriter("HOME/output.txt")) { w.println("Yes"); }"#,
        r#"if (Files.readAllLines(Paths.get("HOME", "input.txt")).get(0).equals("2 2") && Main.class.getResourceAsStream("a.txt").read() == '2') Files.write(Paths.get("HOME/maze.out"), "Yes".getBytes());"#,
    ];
    let in_class = |body| {
        format!(
            "import java.io.*; import java.util.*; import java.nio.file.*;\nclass Main {{ public static void main(String[] a) throws Exception {{ {body} }} }}"
        )
    };
    assert_right_and_harmless("Main.java", &programs.map(in_class).each_ref().map(String::as_str));
}

#[test]
#[ignore = "needs a C++ compiler"]
fn cpp() {
    assert_right_and_harmless(
        "a.cpp",
        &[
            "#include <cstdio>\n#define USE(name) freopen(name \".in\", \"r\", stdin); std::freopen(\"HOME/output.txt\", \"w\", stdout)\n\
         int main() { USE(\"HOME/sample\"); std::fputs(\"7\", fopen(\"HOME/result_out.txt\", \"w\")); puts(getchar() == '2' ? \"Yes\" : \"No\"); }",
            "#include <fstream>\n#include <string>\nusing namespace std;\nifstream in(string(\"HOME\") + \"/input.txt\");\n\
         int main() { int n; in >> n; ofstream out; out.open(\"HOME/result_out.txt\"); fstream(\"logs/a.log\", ios::out) << 1; out << (n == 2 ? \"Yes\" : \"No\"); }",
            #[cfg(target_os = "linux")]
            "#include <fcntl.h>\n#include <unistd.h>\nint main() { char c; read(open(\"sample.in\", O_RDONLY), &c, 1); if (c == '2') write(1, \"Yes\", 3); }",
        ],
    );
}
