# shellcheck shell=bash
# Runs apt-get with a source list of its own, so that the system's lists stay as they are. Needs packages.sh.

own_release=$(source /etc/os-release && echo "$VERSION_CODENAME")

# shellcheck disable=SC2016 # apt expands these fields
listed_mirror() {
    apt-get indextargets --format '$(REPO_URI)' 'Created-By: Packages' 'Label: Debian' \
        "Codename: $own_release" | sed -n 1p
}

# Prints the system's own Debian mirror, or nothing if this is not Debian.
debian_mirror() {
    [ -n "$(listed_mirror)" ] || as_root apt-get update -qq >&2
    listed_mirror
}

# private_apt FOLDER TYPE SECTIONS RELEASE: sets apt_options to read that kind of list from the mirror, kept in FOLDER.
private_apt() {
    mkdir -p "$1/lists/partial" "$1/parts" "$1/cache/archives/partial"
    echo "$2 [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $(debian_mirror) $4 $3" >"$1/sources.list"
    # shellcheck disable=SC2034 # the caller's
    apt_options=(-qq -o "Dir::Etc::SourceList=$1/sources.list" -o "Dir::Etc::SourceParts=$1/parts"
        -o "Dir::State::Lists=$1/lists" -o "Dir::Cache=$1/cache" -o DPkg::Lock::Timeout=120)
}
