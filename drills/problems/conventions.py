"""The slips that are right elsewhere: a title, and a message that says where."""

CONVENTIONS = {
    "sample-deviation": (
        "Scaling: dividing by n − 1",
        "You divided by n − 1 and got {answer}, as R's `scale` and pandas do. "
        "This asks for n, as in scikit-learn's `StandardScaler`.",
    ),
    "sse-to-old-centroids": (
        "SSE: measuring to the old centroids",
        "You measured to the old centroids and got {answer}, as those do who report SSE after the "
        "assign step. This asks for SSE after the update.",
    ),
    "silhouette-by-centroids": (
        "Silhouette: measuring to centroids",
        "You measured to centroids and got {answer}, as the simplified silhouette does. "
        "This asks for mean distances to points, as in scikit-learn.",
    ),
    "silhouette-squared": (
        "Silhouette: squaring the distances",
        "You used squared distances and got {answer}, as MATLAB and Spark do by default. "
        "This asks for plain distances, as in scikit-learn.",
    ),
    "mean-of-cluster-means": (
        "Silhouette: averaging over clusters",
        "You averaged the clusters' own means and got {answer}: the macro-averaged silhouette of "
        "some papers. This asks for the mean over points, as in scikit-learn.",
    ),
    "self-not-counted": (
        "DBSCAN: not counting the point itself",
        "You did not count a point as its own neighbour and got {answer}, as some courses teach. "
        "Here it counts, as in the DBSCAN paper and scikit-learn.",
    ),
    "non-core-as-noise": (
        "DBSCAN: every non-core point as noise",
        "You made every non-core point noise and got {answer}, as DBSCAN\\* (the basis of HDBSCAN) "
        "does. In plain DBSCAN, one within eps of a core point is a border point.",
    ),
    "wpgma": (
        "Linkage: WPGMA for average",
        "You averaged two clusters' distances as equals and got {answer}. That is WPGMA, SciPy's "
        "`weighted`. This asks for UPGMA, SciPy's `average`, which weights them by size.",
    ),
    "rise-as-height": (
        "Ward: the rise in SSE as the height",
        "You gave the rise in SSE ({answer}), which many textbooks plot. "
        "This asks for √(2 × rise), as in SciPy.",
    ),
    "halved-heights": (
        "Linkage: halved merge heights",
        "You halved the distances and got {answer}, as evolutionary trees do to get branch "
        "lengths. This asks for the whole distance, as in SciPy.",
    ),
    "bic-sign": (
        "BIC: the other sign",
        "You gave 2 ln L − p ln n ({answer}), as R's mclust does, where higher is better. "
        "This asks for its negative, as in scikit-learn.",
    ),
}
