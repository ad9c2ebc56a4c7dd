"""Every named slip. The names are stored with answers, so they never change.

`{answer}` in a message becomes the learner's answer.
"""

from dataclasses import dataclass

from drills.problems.conventions import CONVENTIONS


@dataclass(frozen=True)
class Rule:
    title: str
    message: str
    convention: bool


_MISTAKES = {
    # Distances and scaling
    "no-square-root": (
        "Leaving out the square root",
        "You stopped at the squared distance ({answer}). Take the square root.",
    ),
    "signed-differences": (
        "Letting differences cancel",
        "You kept the signs of the differences ({answer}). Take their absolute values first.",
    ),
    "other-metric": (
        "Measuring with the other metric",
        "{answer} is what the other metric gives. Work each one from its own formula.",
    ),
    "similarity-for-distance": (
        "Cosine similarity as the distance",
        "You gave the cosine itself ({answer}). Cosine distance is 1 minus that.",
    ),
    "variance-as-deviation": (
        "Using the variance as the deviation",
        "You used the variance as the standard deviation ({answer}). Take its square root.",
    ),
    "not-centred": (
        "Scaling without centring",
        "You divided without subtracting the mean ({answer}). A z-score is (x − mean) / deviation.",
    ),
    "unscaled-neighbour": (
        "Judging nearness before scaling",
        "{answer} is nearest in the raw units. Measure again between the z-scores.",
    ),
    # K-Means
    "unsquared-sse": (
        "Summing distances for SSE",
        "You summed distances ({answer}). SSE sums their squares.",
    ),
    "square-of-sum": (
        "Squaring the sum of distances",
        "You added the distances and squared the total ({answer}). Square each one, then add.",
    ),
    "mean-for-sum": (
        "Averaging the squared errors",
        "You averaged the squared distances ({answer}). SSE is their sum.",
    ),
    "old-centroid-in-mean": (
        "Counting the old centroid as a point",
        "You averaged the old centroid in with the points ({answer}). Only the points count.",
    ),
    "median-for-mean": (
        "Taking the median as the centroid",
        "You took the median ({answer}), as k-medians does. A K-Means centroid is the mean.",
    ),
    "sum-for-mean": (
        "Not dividing by the count",
        "You gave the sum ({answer}). Divide it by the number of terms.",
    ),
    "manhattan-assignment": (
        "Assigning by Manhattan distance",
        "You assigned by Manhattan distance ({answer}). K-Means uses straight-line distance.",
    ),
    "chain-assignment": (
        "Grouping by gaps, not by centroids",
        "You split at the widest gaps between points ({answer}). "
        "K-Means looks only at each point's distance to the centroids.",
    ),
    "stopped-early": (
        "Stopping a round early",
        "You stopped a round early ({answer}). Go on until no point changes cluster.",
    ),
    "last-round-not-counted": (
        "Not counting the last round",
        "You counted the rounds that changed something ({answer}). "
        "One more is needed to see that nothing changes.",
    ),
    "k-left-out": (
        "Leaving k out of the cost",
        "You counted one distance per point ({answer}). Each point is measured to all k centroids.",
    ),
    "rounds-left-out": (
        "Costing one round only",
        "You costed a single round ({answer}). Every round measures all the distances again.",
    ),
    "restarts-left-out": (
        "Costing one start only",
        "You costed a single start ({answer}). Each restart is a whole run.",
    ),
    "pairs-counted-twice": (
        "Counting each pair twice",
        "You counted each pair in both orders ({answer}). n points make n(n − 1)/2 pairs.",
    ),
    # k-means++
    "d-for-d-squared": (
        "Weighting by D, not D²",
        "You weighted by plain distance ({answer}). k-means++ weights by its square.",
    ),
    "always-farthest": (
        "Always taking the farthest point",
        "You let the farthest point win for certain ({answer}). "
        "k-means++ draws at random; far points are only more likely.",
    ),
    "latest-centre": (
        "Measuring to the latest centre",
        "You measured to the latest centre ({answer}). D is the distance to the nearest one.",
    ),
    "weights-not-updated": (
        "Keeping the old D² after a pick",
        "You drew from the old weights ({answer}). Each new centre lowers D² for points near it.",
    ),
    "not-normalised": (
        "Not dividing by the total",
        "You stopped at the raw weight ({answer}). Divide by the total, so that all sum to 1.",
    ),
    # Choosing k
    "lowest-sse": (
        "Choosing the k of lowest SSE",
        "k = {answer} has the lowest SSE, but SSE falls with every k. Look for where it flattens.",
    ),
    "biggest-drop": (
        "Stopping at the biggest drop",
        "k = {answer} brings the biggest drop, but the next is large too. "
        "The elbow is the last k with a large drop.",
    ),
    "past-the-elbow": (
        "Going one past the elbow",
        "k = {answer} is the first to bring little. The elbow is the k before it.",
    ),
    "share-left": (
        "Giving the share of SSE that is left",
        "You gave the share that is left ({answer}). The share removed is 1 minus that.",
    ),
    "self-inside-a": (
        "Counting the point itself in a",
        "You counted the point's zero distance to itself in a ({answer}). "
        "Average over the other members only.",
    ),
    "b-nearest-point": (
        "Taking b from one nearest point",
        "You took b as the distance to the nearest outside point ({answer}). "
        "It is the mean distance to the nearest other cluster.",
    ),
    "b-all-others": (
        "Taking b over all other clusters",
        "You averaged over every outside point for b ({answer}). "
        "Average within each other cluster, and take the least.",
    ),
    "divided-by-a": (
        "Dividing the silhouette by a",
        "You divided by a ({answer}). Divide b − a by the larger of a and b.",
    ),
    "singleton-scores-one": (
        "Scoring a lone point as 1",
        "You scored a point that is alone in its cluster as 1 ({answer}). It scores 0.",
    ),
    # DBSCAN
    "strict-eps": (
        "Leaving out points exactly eps away",
        "You left out distances of exactly eps ({answer}). The rule is ≤, so they count.",
    ),
    "squared-against-eps": (
        "Comparing squared distance with eps",
        "You compared squared distances with eps ({answer}). Compare them with eps².",
    ),
    "square-neighbourhood": (
        "Using a square for the eps circle",
        "You took every point within eps along each axis ({answer}). "
        "The neighbourhood is round, so the corners are out.",
    ),
    "noise-never-relabelled": (
        "Never relabelling early noise",
        "You left as noise a point that comes before its cluster in the list ({answer}). "
        "It becomes a border point once a core point reaches it.",
    ),
    "growing-through-border": (
        "Growing a cluster through border points",
        "You let border points pass the cluster on ({answer}). Only core points do that.",
    ),
    "min-samples-as-size": (
        "min_samples as the least cluster size",
        "You kept each connected group of at least `min_samples` points ({answer}). "
        "It counts one point's neighbours, not a cluster's members.",
    ),
    "noise-as-cluster": (
        "Counting noise as a cluster",
        "You counted the noise as a cluster ({answer}). Noise belongs to none.",
    ),
    "top-of-the-jump": (
        "Reading the knee after the jump",
        "{answer} is the top of the jump, and would take in an outlier. Read the value before it.",
    ),
    "position-for-distance": (
        "Reading the wrong axis",
        "{answer} is the position along the plot. eps is a distance: read the other axis.",
    ),
    "above-the-line": (
        "Counting the points above eps",
        "You counted the points above eps ({answer}). Core points are those at or below it.",
    ),
    # Hierarchies
    "single-complete-swapped": (
        "Swapping single and complete linkage",
        "You swapped single and complete linkage ({answer}). "
        "Single takes the closest pair across two clusters, complete the farthest.",
    ),
    "centroid-for-average": (
        "Centroid distance for average linkage",
        "You measured between centroids ({answer}). Average linkage averages all the cross pairs.",
    ),
    "farthest-merged-first": (
        "Merging the farthest pair",
        "You merged the clusters that are farthest apart ({answer}). "
        "Every linkage merges the closest; they differ only in how distance is measured.",
    ),
    "ward-unsquared": (
        "Ward's update on unsquared distances",
        "You put plain distances into Ward's update ({answer}). "
        "It works on their squares, with a square root at the end.",
    ),
    "total-for-rise": (
        "The merged SSE as Ward's rise",
        "You gave the merged cluster's SSE ({answer}). Subtract the SSE that its parts had.",
    ),
    "sizes-left-out": (
        "Leaving the sizes out of Ward's rise",
        "You gave the squared distance between the centroids ({answer}). "
        "Multiply it by n₁n₂ / (n₁ + n₂).",
    ),
    "ward-without-two": (
        "Dropping the 2 from Ward's height",
        "You took the root of the rise alone ({answer}). The height is √(2 × rise).",
    ),
    "merges-for-clusters": (
        "Counting merges as clusters",
        "You counted the merges above the cut ({answer}). There is one more cluster than that.",
    ),
    "lone-leaves-left-out": (
        "Not counting lone points as clusters",
        "You counted only clusters of two or more ({answer}). A lone point is a cluster too.",
    ),
    "cut-one-merge-off": (
        "Cutting one merge too high",
        "You kept one merge too many ({answer}). Undo every merge above the cut.",
    ),
    "first-merge-for-join": (
        "Reading where a leaf first merges",
        "At {answer} one of the two merges with something else. "
        "Follow both up to the first merge that holds them both.",
    ),
    "splinter-stopped-early": (
        "Stopping the splinter group early",
        "You stopped too early ({answer}). Work the gains again after every move.",
    ),
    "split-by-farthest-pair": (
        "Splitting around the farthest pair",
        "You sent each point to the nearer end of the farthest pair ({answer}). "
        "DIANA compares mean distances to the two groups.",
    ),
    "gap-for-diameter": (
        "The gap as a split's height",
        "You gave the gap between the two parts ({answer}). "
        "The height is the diameter of the cluster that was split.",
    ),
    # Mixtures
    "weights-left-out": (
        "Leaving out the mixing weights",
        "You left out the mixing weights ({answer}). Multiply each density by its weight first.",
    ),
    "sigma-dropped": (
        "Dropping 1/σ from the density",
        "You dropped the 1/σ in front of the density ({answer}). A wider bell is also lower.",
    ),
    "variance-about-old-mean": (
        "Variance about the old mean",
        "You measured the spread about the old mean ({answer}). The M step uses the new one.",
    ),
    "n-for-nk": (
        "Dividing by n, not Nₖ",
        "You divided by the number of points ({answer}). "
        "Divide by Nₖ, the sum of the responsibilities.",
    ),
    "hard-assignment": (
        "Hard assignment in the M step",
        "You gave each point wholly to its likelier component ({answer}), as K-Means would. "
        "EM weights every point by its responsibility.",
    ),
    "deviation-for-variance": (
        "Giving the deviation for the variance",
        "You gave the standard deviation ({answer}). The variance is its square.",
    ),
    "all-weights-free": (
        "Counting all k weights as free",
        "You counted all k weights ({answer}). They sum to 1, so only k − 1 are free.",
    ),
    "weights-not-counted": (
        "Not counting the weights",
        "You left the mixing weights out of the count ({answer}). They add k − 1.",
    ),
    "symmetry-ignored": (
        "Counting d² entries in a covariance",
        "You counted all d² entries ({answer}). A covariance is symmetric: d(d + 1)/2 are free.",
    ),
    "log-base-ten": (
        "Base-10 logarithm in BIC",
        "You used log₁₀ ({answer}). BIC uses the natural logarithm.",
    ),
    "aic-for-bic": (
        "AIC for BIC",
        "You worked AIC ({answer}), which charges 2 for a parameter. BIC charges ln n.",
    ),
    # Evaluation
    "mean-of-purities": (
        "Averaging the clusters' purities",
        "You averaged the clusters' own purities ({answer}). "
        "Add the majority counts and divide by n, so that large clusters weigh more.",
    ),
    "purity-by-class": (
        "Purity by class, not by cluster",
        "You took the largest count of each class ({answer}). Take that of each cluster.",
    ),
    "apart-pairs-left-out": (
        "Leaving out pairs that are apart in both",
        "You counted only the pairs that are together in both ({answer}). "
        "Pairs that are apart in both agree too.",
    ),
}

RULES = {
    name: Rule(title, message, convention=rules is CONVENTIONS)
    for rules in (_MISTAKES, CONVENTIONS)
    for name, (title, message) in rules.items()
}
