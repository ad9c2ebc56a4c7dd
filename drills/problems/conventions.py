"""The slips that are right elsewhere: a title, and a message that says where."""

CONVENTIONS = {
    "sample-deviation": (
        "Dividing by n − 1 in scaling",
        "You divided by n − 1 ({answer}), as R's `scale` and pandas do. "
        "This asks for n, as in scikit-learn's `StandardScaler`.",
    ),
    "sse-to-old-centroids": (
        "SSE to the old centroids",
        "You measured to the old centroids ({answer}), as those do who report SSE after the "
        "assign step. This asks for SSE after the update.",
    ),
    "silhouette-by-centroids": (
        "Silhouette from centroid distances",
        "You measured to centroids ({answer}), as the simplified silhouette does. "
        "This asks for mean distances to points, as in scikit-learn.",
    ),
    "silhouette-squared": (
        "Silhouette from squared distances",
        "You used squared distances ({answer}), as MATLAB and Spark do by default. "
        "This asks for plain distances, as in scikit-learn.",
    ),
    "mean-of-cluster-means": (
        "Averaging the clusters' silhouettes",
        "You averaged the clusters' own means ({answer}): the macro-averaged silhouette of some "
        "papers. This asks for the mean over points, as in scikit-learn.",
    ),
    "self-not-counted": (
        "Not counting the point itself",
        "You did not count a point as its own neighbour ({answer}), as some courses teach. "
        "Here it counts, as in the DBSCAN paper and scikit-learn.",
    ),
    "non-core-as-noise": (
        "Every non-core point as noise",
        "You made every non-core point noise ({answer}), as DBSCAN\\* (the basis of HDBSCAN) does. "
        "In plain DBSCAN, one within eps of a core point is a border point.",
    ),
    "wpgma": (
        "WPGMA for average linkage",
        "You averaged two clusters' distances as equals ({answer}). That is WPGMA, SciPy's "
        "`weighted`. This asks for UPGMA, SciPy's `average`, which weights them by size.",
    ),
    "rise-as-height": (
        "The rise in SSE as Ward's height",
        "You gave the rise in SSE ({answer}), which many textbooks plot. "
        "This asks for √(2 × rise), as in SciPy.",
    ),
    "halved-heights": (
        "Halved merge heights",
        "You halved the distances ({answer}), as evolutionary trees do to get branch lengths. "
        "This asks for the whole distance, as in SciPy.",
    ),
    "bic-sign": (
        "BIC with the other sign",
        "You gave 2 ln L − p ln n ({answer}), as R's mclust does, where higher is better. "
        "This asks for its negative, as in scikit-learn.",
    ),
}
