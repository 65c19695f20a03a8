"""Prints all that a program may rely on in a library, a line each. It is given rustdoc's JSON description.

A later release is compatible if it has every line of the earlier one. This is stricter than cargo-semver-checks, since it
compares types too, and it spares ten minutes of compiling that.
"""
import json
import sys

with open(sys.argv[1], encoding="utf-8") as file:
    crate = json.load(file)


def item_of(item_id):
    return crate["index"][str(item_id)]


def kind_and_details(item):
    return next(iter(item["inner"].items()))


def plain(part):
    """A type or a signature, without what a program cannot see: ids, private modules and the names of arguments."""
    if isinstance(part, list):
        return [plain(each) for each in part]
    if not isinstance(part, dict):
        return part
    part = {key: value for key, value in part.items() if key not in ("id", "has_body", "value", "const")}
    if isinstance(part.get("path"), str):
        part["path"] = part["path"].split("::")[-1]
    if "is_c_variadic" in part:
        part["inputs"] = [["self" if name == "self" else "_", given] for name, given in part["inputs"]]
    return {key: plain(value) for key, value in part.items()}


def promise(name, *facts):
    print(name, *(json.dumps(plain(fact), sort_keys=True) for fact in facts))


def describe_members(name, item, ids, has_hidden):
    """A program may list all the fields or variants of a type, unless some are hidden or more are announced."""
    members = [item_of(each) for each in ids if each is not None]
    for member in members:
        describe(f"{name}::{member['name']}", member)
    if not has_hidden and None not in ids and "non_exhaustive" not in item["attrs"]:
        promise(name, "has only", [member["name"] for member in members])


def describe_fields(name, item, shape):
    fields = [] if isinstance(shape, str) else next(iter(shape.values()))
    is_named = isinstance(fields, dict)
    describe_members(name, item, fields["fields"] if is_named else fields, is_named and fields["has_stripped_fields"])


def describe(name, item):
    kind, details = kind_and_details(item)
    if kind == "module":
        for child in map(item_of, details["items"]):
            used = child["inner"].get("use")
            describe(name + (used or child)["name"] + "::" * ("module" in child["inner"]), item_of(used["id"]) if used else child)
    elif kind == "variant":
        promise(name, kind)
        describe_fields(name, item, details["kind"])
    elif kind in ("struct", "enum"):
        promise(name, kind, details["generics"])
        if kind == "enum":
            describe_members(name, item, details["variants"], details["has_stripped_variants"])
        else:
            describe_fields(name, item, details["kind"])
        for block in (item_of(each)["inner"]["impl"] for each in details["impls"]):
            if block["trait"] is None:
                for member in map(item_of, block["items"]):
                    describe(f"{name}::{member['name']}", member)
            elif block["blanket_impl"] is None and not block["is_negative"]:
                associated = [item_of(each) for each in block["items"] if "assoc_type" in item_of(each)["inner"]]
                promise(name, "implements", block["trait"], block["for"], [each["inner"] for each in associated])
    else:
        promise(name, kind, details)


describe("", item_of(crate["root"]))
