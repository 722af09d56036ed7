"""Which data folder is a project's."""

import shutil
from dataclasses import replace

import pytest

from coachkit.folders import data_folder, project_data_folder, project_keys, remember_project
from coachkit.identity import identity_of
from tests.releases import key_in_0_1
from tests.support import commit_all, git, run_in_a_process, write_files


def studied(root):
    """Stores something, as a session would, and returns the folder."""
    remember_project(root)
    return write_files(project_data_folder(root), {"plan.json": "{}", "consent.jsonl": "{}"})


def has_data(root):
    return (project_data_folder(root) / "plan.json").exists()


@pytest.fixture(params=["git", "plain"])
def root(request, project):
    if request.param == "git":
        commit_all(project)
    return project


@pytest.fixture
def clone(project):
    commit_all(project)
    return project


def test_looking_creates_nothing_and_the_key_is_the_one_that_0_1_used(root):
    assert project_keys(root) == [key_in_0_1(root)]
    assert not data_folder().exists()


def test_data_and_consent_follow_a_move_even_after_edits(root, tmp_path):
    folder = studied(root)
    write_files(root, {"README.md": "Rewritten", "new.py": ""})
    moved = write_files(tmp_path / "far", {"other.txt": ""}) / "away"
    root.rename(moved)
    assert project_data_folder(moved) == folder and (folder / "consent.jsonl").exists()


def test_the_first_command_is_enough_for_a_move_to_be_followed(root):
    run_in_a_process("config", "allow", "code", "--preset", "deepseek", cwd=root)
    assert (project_data_folder(root.rename(root.with_name("moved"))) / "consent.jsonl").exists()


def test_a_new_project_at_the_old_path_inherits_nothing(root):
    folder = studied(root)
    moved = root.rename(root.with_name("moved"))
    shutil.copytree(moved, root, ignore=shutil.ignore_patterns(".git"))
    assert not has_data(root) and folder.name not in project_keys(root)
    assert studied(root) != folder == project_data_folder(moved)


def test_a_project_unpacked_where_another_was_deleted_inherits_nothing_though_it_gets_its_inode(root):
    if not identity_of(root).born:
        pytest.skip("this file system keeps no birth times")
    was = identity_of(root)
    shutil.rmtree(root, ignore_errors=True)
    now = identity_of(write_files(root, {"other.py": ""}))
    assert not was.is_same_folder(replace(now, inode=was.inode))


def test_a_folder_without_git_is_followed_even_when_all_of_it_has_changed(tmp_path):
    root = write_files(tmp_path / "script", {"main.py": ""})
    if not identity_of(root).born:
        pytest.skip("this file system keeps no birth times")
    studied(root)
    (root / "main.py").rename(root / "app.py")
    assert has_data(root.rename(tmp_path / "tool"))


def test_a_copy_inherits_nothing(root):
    studied(root)
    assert not has_data(shutil.copytree(root, root.with_name("copy")))
    assert has_data(root)


def test_another_clone_of_a_template_inherits_nothing_even_in_the_first_ones_place(clone, tmp_path):
    for name in ("one", "two"):
        git(tmp_path, "clone", "-q", clone, name)
    studied(tmp_path / "one")
    assert not has_data(tmp_path / "two")
    (tmp_path / "one").rename(tmp_path / "gone")
    git(tmp_path, "clone", "-q", clone, "one")
    assert not has_data(tmp_path / "one") and not has_data(tmp_path / "two")


def test_a_move_to_another_disk_keeps_the_data_and_asks_for_consent_again(clone, tmp_path):
    folder = studied(clone)
    moved = shutil.copytree(clone, tmp_path / "disk" / "parcels")
    (clone / ".git").rename(tmp_path / "deleted")
    assert project_data_folder(moved) == folder
    assert has_data(moved) and not (folder / "consent.jsonl").exists()


def test_starting_to_use_git_keeps_the_data(project):
    studied(project)
    commit_all(project)
    assert has_data(project)


def test_a_worktree_shares_the_data_and_a_subfolder_of_it_shares_that_subfolders(clone, tmp_path):
    git(clone, "worktree", "add", "-q", tmp_path / "branch")
    assert studied(tmp_path / "branch") == project_data_folder(clone)
    assert studied(clone / "parcels") == project_data_folder(tmp_path / "branch/parcels") != studied(clone)


def test_a_worktree_keeps_the_folder_that_0_1_gave_it(clone, tmp_path):
    git(clone, "worktree", "add", "-q", tmp_path / "branch")
    own = write_files(data_folder() / "projects" / key_in_0_1(tmp_path / "branch"), {"plan.json": "{}"})
    assert project_data_folder(tmp_path / "branch") == own != project_data_folder(clone)


@pytest.mark.parametrize("target", [".git", ".git/worktrees/branch", "record"])
def test_no_file_in_a_repository_claims_anothers_data(clone, tmp_path, target):
    git(clone, "worktree", "add", "-q", tmp_path / "branch")
    record = (studied(clone) / "project.json").read_bytes()
    files = {"project.json": record, ".git/project.json": record}
    stranger = write_files(
        tmp_path / "s", files if target == "record" else {".git": f"gitdir: {clone / target}"}
    )
    assert not has_data(stranger)


def test_a_damaged_record_falls_back_on_the_path(root):
    folder = studied(root)
    (folder / "project.json").write_text("{", encoding="utf-8")
    assert project_data_folder(root) == folder == project_data_folder(root.rename(root.with_name("moved")))


def test_a_move_is_followed_where_the_birth_time_changes(tmp_path, monkeypatch):
    root = write_files(tmp_path / "script", {"main.py": ""})
    studied(root)
    monkeypatch.setattr("coachkit.identity._birth_time", lambda folder: 1.0)
    assert has_data(root.rename(tmp_path / "tool"))
