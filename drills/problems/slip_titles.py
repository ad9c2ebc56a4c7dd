"""Every named slip, in a few words. The names are stored with answers, so they never change."""

SLIP_TITLES = {
    "unsquared-sse": "Summing distances for SSE, without squaring",
}
