use super::*;

#[test]
fn the_condition_picks_the_selector() {
    assert_eq!(shape("float", "a < b ? c : 2"), "If(a, b, 2, 2, c)");
    assert_eq!(shape("float", "on ? c : 2"), "If(on, 0, c, 2, c)");
    assert_eq!(shape("float", "S ? c : 2"), "StaticSwitch(c, 2, S)");
    assert_eq!(shape("float", "!S && S2 ? c : 2"), "StaticSwitch(c, 2, Multiply(Subtract(1, S), S2))");
    assert_eq!(shape("float", "S && on ? c : 2"), "If(Multiply(S, on), 0, c, 2, c)");
}

#[test]
fn only_what_differs_gets_a_selector() {
    let body = "float x = a, y = b; if (S) { x = c; y = b; float inner = 1; } return x + y;";
    assert_eq!(returned("float", body), "Add(StaticSwitch(c, a, S), b)");
    let chain = "float x = 0; if (S) x = 1; else if (S2) x = 2; return x;";
    assert_eq!(returned("float", chain), "StaticSwitch(1, StaticSwitch(2, 0, S2), S)");
    assert_eq!(returned("float", "float x = a; float y = S ? x++ : 0; return x;"), "StaticSwitch(Add(a, 1), a, S)");
}

#[test]
fn a_constant_if_keeps_its_node_and_a_constant_conditional_does_not() {
    assert_eq!(returned("float", "float x = a; if (true) x = b; return x;"), "If(1, 0, b, a, b)");
    assert_eq!(returned("float", "float never; float k = 1; return k > 0 ? a : never;"), "a");
    let first_trip = "float x; for (int i = 0; i < 2; i++) { if (i > 0) x += b; else x = a; } return x;";
    assert_eq!(errors(&source(&format!("export float F() {{ {first_trip} }}"))), [""; 0]);
    assert_eq!(returned("float", "float x; if (true) x = a; return x;"), "a");
}

#[test]
fn early_returns_fold_last_first() {
    let body = "if (S) return a; if (S2) { if (on) return b; } return c;";
    assert_eq!(returned("float", body), "StaticSwitch(a, StaticSwitch(If(on, 0, b, c, b), c, S2), S)");
    assert_eq!(returned("float", "float x; if (S) return a; else x = b; return x;"), "StaticSwitch(a, b, S)");
    assert_eq!(results(&material("m.Opacity = a; if (S) return; m.Opacity = b;")), "Opacity = StaticSwitch(a, b, S)");
}

#[test]
fn loops_are_unrolled() {
    assert_eq!(
        returned("float", "float x = a; for (float i = 3; i > 0; i -= 2) x *= i; return x;"),
        "Multiply(Multiply(a, 3), 1)"
    );
    assert_eq!(
        returned("float", "float x = a; do { x += 1; } while (false); while (false) x = 0; return x;"),
        "Add(a, 1)"
    );
    let local_texture =
        "float x = 0; for (int i = 0; i < 2; i++) if (on) { Texture2D t = i > 0 ? T : T2; x += t.Sample(p).r; }";
    assert_eq!(count(&material(&format!("{local_texture} m.Opacity = x;")), "TextureSample"), 2);
}

#[test]
fn one_mistake_gives_one_error() {
    assert_eq!(errors(&material("float x; if (a > b) x = 1; m.Opacity = x; m.Metallic = x;")), ["DSH4372 a > b"]);
    assert_eq!(errors(&material("float x; m.Opacity = x; m.Metallic = x;")), ["DSH4376 x"]);
    assert_eq!(errors(&material("if (S) m.Opacity = 1;")), ["DSH4372 S"]);
    assert_eq!(errors(&material("float x; while (a > 0) { x = 1; } m.Opacity = x;")), ["DSH4360 while (a > 0)"]);
    assert_eq!(errors(&material("Texture2D t = S ? T : T2; m.Opacity = t.Sample(p).r;")), ["DSH4379 S"]);
}

#[test]
fn struct_fields_merge_one_by_one() {
    let types = "struct In { float x; float y; }; struct Out { In inner; float z; };";
    let body = "Out s; s.inner = In(a, b); Out t = s; if (S) s.inner.y = c; return s.inner.x + s.inner.y + t.inner.y;";
    assert_eq!(returned_with(types, "float", body), "Add(Add(a, StaticSwitch(c, b, S)), b)");
    let unset = source(&format!("{types} export float F() {{ Out s; s.inner.x = 1; return s.z; }}"));
    assert_eq!(errors(&unset), ["DSH4376 s.z"]);
}

#[test]
fn each_field_of_a_wide_struct_keeps_its_own_value() {
    for count in [7, 8, 9, 64, 65, 73, 600] {
        let each = |text: &dyn Fn(usize) -> String| (0..count).map(text).collect::<String>();
        let types = format!("struct Wide {{ {} }};", each(&|k| format!("float f{k};")));
        let sum = each(&|k| format!(" + s.f{k} * {k}"));
        let expected = (0..count).map(|k| k * k).sum::<usize>() as f32;
        let written = format!("Wide s; {} return 0{sum};", each(&|k| format!("s.f{k} = {k};")));
        let built = format!("Wide s = Wide({}); return 0{sum};", &each(&|k| format!(",{k}"))[1..]);
        for body in [written, built] {
            assert_eq!(returned_with(&types, "float", &body), format!("{expected}"));
        }
    }
}
