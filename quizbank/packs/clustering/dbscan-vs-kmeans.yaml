primers:
  - topic: dbscan-vs-kmeans
    title: DBSCAN or K-Means?
    text: |
      K-Means asks which centre is nearest. DBSCAN asks what is connected through dense regions.
      Neither is better in general.

      | | K-Means | DBSCAN |
      |---|---|---|
      | You give | K | eps and `min_samples` |
      | Finds | compact, round groups | dense regions of any shape |
      | Outliers | assigned; pull centroids | left as noise |
      | Touching groups | splits them | tends to merge them |
      | Weak on | curves, uneven spread | uneven density, many features |
      | New point | nearest centroid | no built-in rule |
      | Time | n × K × d a round | about n log n, up to n² |

      **Hierarchical** is the third choice, for modest n when you want nested groups or several K
      from one fit. All three depend on feature scaling.

questions:
  - id: vs-when-dbscan
    type: open
    topic: dbscan-vs-kmeans
    level: 1
    core: true
    prompt: When would you choose DBSCAN over K-Means?
    answer: >-
      I would choose DBSCAN when the clusters are dense regions with irregular shapes, like rings or
      points along roads, because it follows chains of neighbours while K-Means draws straight
      boundaries between centroids. It also suits data with outliers, since it leaves them as noise,
      where K-Means assigns every point and lets outliers pull the means. And it does not need the
      number of clusters in advance, although I have to choose eps and min_samples instead. It is
      not always better. One eps struggles when densities differ a lot, groups that touch get
      merged, and density is hard to judge in many dimensions. So for compact groups, very large
      data, or when every point and each new arrival needs a label, I would stay with K-Means. For
      GPS hotspots I would start with DBSCAN, and for customer segments with K-Means.
    points:
      - id: shape
        text: DBSCAN finds clusters with irregular shapes
        cues: [irregular shape, arbitrary shape, non spherical, non convex, any shape, curved,
          moons, rings, weird shape, not spherical]
      - id: noise
        text: DBSCAN leaves outliers unassigned, as noise
        cues: [noise, outliers, unassigned, anomalies, noisy, stray points]
      - id: count
        text: DBSCAN does not need the number of clusters
        cues: [not need k, not know k, not specify k, not know number of clusters,
          not need number of clusters, unknown number of clusters, without specifying, k unknown,
          not know how many, no k]
      - id: limits
        text: "It has limits too: eps, uneven density or many dimensions"
        cues: [sensitive to eps, choose eps, tune eps, struggles densities, similar density,
          high dimensions, many dimensions, fails varying density, not always better]
    traps:
      - id: always
        text: DBSCAN always beats K-Means
        cues: [always better, always use dbscan, always choose dbscan, strictly better,
          dbscan always wins, always superior, better in every way, always beats]
      - id: density
        text: DBSCAN copes well with very different densities
        cues: [handles different densities, handles varying density, good with varying density,
          works with any density, adapts to density, good for uneven density,
          copes well different densities]
    explanation: >-
      Give the three reasons (shape, noise, no K), then say where DBSCAN loses. The second half is
      what shows that you choose from the data and not by habit.
    demo:
      dataset: moons
      run: dbscan
      eps: 0.8
      min_samples: 4
      versus: {run: kmeans, k: 2}
      shows: DBSCAN follows each moon. K-Means, given the right K, cuts across both.
      claims:
        - {measure: ari, above: 0.95}
        - {measure: ari, of: versus, below: 0.5}
    follow_ups: [vs-strays-figure, vs-touching-groups]

  - id: vs-when-kmeans
    type: open
    topic: dbscan-vs-kmeans
    level: 1
    prompt: A colleague says that DBSCAN has made K-Means obsolete. When is K-Means the better tool?
    answer: >-
      K-Means is better when I need a set number of groups and every point must be in one, such as
      five campaigns or ten depots. DBSCAN gives no direct control over the count and may leave much
      of the data as noise. K-Means also works when compact groups touch or overlap, or the data is
      one continuous cloud to be divided; DBSCAN needs a drop in density between clusters and would
      return one big blob. It scales more predictably, since a round is linear in the number of
      points, and there are mini-batch and distributed versions. And it gives a small model: the
      centroids summarise each group, and a new point goes to the nearest one. I would switch to
      DBSCAN for irregular shapes separated by sparse space, or when finding the outliers is part of
      the job.
    points:
      - id: cover
        text: A set number of groups must cover all the points
        cues: [set number of groups, fixed number, know k, known k, every point assigned,
          every point must, need exactly k, know number of clusters]
      - id: touch
        text: The groups are compact, and may touch or overlap
        cues: [spherical, compact, blobs, overlap, touch, no density gap, continuous cloud,
          round clusters]
      - id: scale
        text: It scales to very large data
        cues: [scales, faster, large data, linear, mini batch, millions, cheap, scalable]
      - id: model
        text: Centroids summarise the groups and place new points
        cues: [new point, predict, nearest centroid, centroids summarise, prototypes,
          interpretable centers, new data]
    traps:
      - id: robust
        text: K-Means is better because it resists outliers
        cues: [k means robust to outliers, k means handles outliers, k means ignores noise,
          k means less sensitive to outliers, k means better with noise, mean is robust,
          k means resists outliers]
      - id: obsolete
        text: A well-tuned DBSCAN is always at least as good
        cues: [dbscan always better, dbscan always wins, colleague is right, never use k means,
          dbscan strictly better, no reason to use k means, dbscan always as good]
    explanation: >-
      The methods do different jobs. K-Means partitions whatever it is given, and DBSCAN finds
      islands. Many practical tasks need a partition.
    follow_ups: [vs-ten-depots, vs-cost-growth]

  - id: vs-new-points
    type: open
    topic: dbscan-vs-kmeans
    level: 2
    prompt: >-
      Your clusters are in production and new points keep arriving. How do you label them under
      K-Means, and under DBSCAN?
    answer: >-
      For either method I first apply the scaler that was fitted on the training data. With K-Means
      the rest is easy: the model is the K centroids, and a new point takes the label of the nearest
      centroid. It always gets a label, however far away it is, so I would also watch that distance.
      DBSCAN has no centroids and no built-in prediction step. The usual rule is to keep the core
      points and give a new point the label of the nearest one if it is within eps, and otherwise
      call it noise. That only approximates a refit, because new points add density: they can create
      core points, start a cluster or join two together. So I would refit from time to time,
      especially when the share of noise grows, and match the new labels to the old ones.
    points:
      - id: centroid
        text: K-Means uses the nearest centroid
        cues: [nearest centroid, closest centroid, closest center, nearest centre, nearest mean,
          distance to centroids]
      - id: core
        text: For DBSCAN, use a core point within eps, or else call it noise
        cues: [nearest core, core point within eps, keep core points, closest core,
          within eps otherwise noise, knn classifier, core samples]
      - id: refit
        text: New points can change the clusters, so monitor and refit
        cues: [refit, retrain, rerun, recluster, drift, merge clusters, periodically,
          incremental dbscan]
    traps:
      - id: means
        text: Use the nearest mean of the DBSCAN clusters
        cues: [centroid of dbscan clusters, mean of each dbscan cluster, dbscan centroids,
          average each dbscan cluster, dbscan cluster centers, same way for dbscan,
          nearest mean dbscan clusters]
      - id: predict
        text: Call DBSCAN's predict method
        cues: [dbscan predict method, call dbscan predict, both have predict, predict on both,
          use predict for dbscan, dbscan.predict]
    explanation: >-
      K-Means learns a rule for the whole space, and DBSCAN labels the points that it was given. A
      mean is no stand-in for a DBSCAN cluster: the mean of a ring lies in its hole.
    follow_ups: [vs-predict-code, vs-insert-merges]

  - id: vs-three-way
    type: open
    topic: dbscan-vs-kmeans
    level: 2
    prompt: >-
      You are handed a new data set. How do you decide among K-Means, DBSCAN and hierarchical
      clustering?
    answer: >-
      I start from what the result is for and what the data looks like after scaling. If I need a
      fixed number of compact groups that cover every point, or the data is very large, I use
      K-Means, which is fast and places new points easily. If I expect irregular shapes with sparse
      space between them and real outliers, in fairly few dimensions, I use DBSCAN, provided that
      the densities are similar. If I want nested groups, or to look at several levels of detail
      before choosing a count, I use hierarchical clustering, but only up to some tens of thousands
      of points because its cost is quadratic. In practice I try more than one and compare stability
      and usefulness. I would not let silhouette alone decide, since it favours the round clusters
      that K-Means is built to find.
    points:
      - id: kmeans
        text: K-Means suits compact groups and large data
        cues: [k means large, k means spherical, k means compact, k means fast, k means known k,
          fixed number, k means round]
      - id: dbscan
        text: DBSCAN suits irregular shapes with noise
        cues: [irregular shapes, arbitrary shape, dbscan noise, dbscan outliers, non convex,
          dbscan density]
      - id: tree
        text: Hierarchical suits nested groups on smaller data
        cues: [nested, dendrogram, hierarchical small, taxonomy, several levels,
          multiple granularities, tree of clusters]
      - id: compare
        text: Check the candidates against the purpose and for stability
        cues: [stability, stable, usefulness, try more than one, try several, domain knowledge,
          business goal, visualize]
    traps:
      - id: score
        text: Run all three and take the top silhouette
        cues: [pick highest silhouette, best silhouette wins, take top silhouette,
          whichever scores highest, choose lowest inertia, silhouette decides]
    explanation: >-
      Each method has its own definition of a cluster, and so does each internal score. Choose the
      definition that fits the task before comparing numbers.
    follow_ups: [vs-pick-match, vs-silhouette-moons]

  - id: vs-outliers
    type: open
    topic: dbscan-vs-kmeans
    level: 2
    prompt: >-
      A data set has a few compact groups and some far-off stray points. What do K-Means and DBSCAN
      each do with the strays?
    answer: >-
      K-Means has to put every point in some cluster, so each stray joins its nearest centroid.
      Because the centroid is a mean and the loss is squared distance, a far point has a lot of
      influence. It drags its centroid away from the real group, and if it is extreme enough it wins
      a centroid for itself, which forces two real groups to share one. DBSCAN looks only at
      neighbours within eps. A stray has too few of them and no core point nearby, so it is labelled
      noise, and moving it ten times farther away changes nothing. That depends on the settings:
      with a huge eps the strays are absorbed, and enough strays close together become a cluster. If
      I need centroids, I can remove the noise first and then run K-Means, or use k-medoids.
    points:
      - id: assign
        text: K-Means assigns each stray to a cluster
        cues: [every point in some cluster, assigns every point, forced into cluster,
          joins nearest centroid, must assign, no notion of noise, assigns all points, assigns each]
      - id: pull
        text: Strays pull a centroid, or take one over
        cues: [drags centroid, pull centroid, shift the mean, skew centroid, own cluster,
          squared distance, distort, wins a centroid]
      - id: noise
        text: DBSCAN labels them noise and leaves the clusters unchanged
        cues: [labelled noise, labeled noise, marks as noise, minus one, unassigned,
          leaves them out, treats as outliers]
    traps:
      - id: ignore
        text: K-Means averages outliers away, so they do no harm
        cues: [k means ignores outliers, k means is robust, averaged out, outliers cancel out,
          k means drops outliers, k means unaffected, averages outliers away]
    explanation: >-
      Under K-Means a point's pull grows with its distance. Under DBSCAN a point beyond eps has no
      effect on the clusters at all.
    follow_ups: [vs-strays-figure]

  - id: vs-blobs-figure
    type: choice
    topic: dbscan-vs-kmeans
    level: 1
    prompt: >-
      On this data you run K-Means with K = 3 and several restarts, and DBSCAN with a well-chosen
      eps. How do the results compare?
    figure:
      dataset: blobs
      caption: The data
    choices:
      - text: DBSCAN does worse, as it needs irregular shapes
        why: DBSCAN allows any shape, and round is one of them.
      - text: K-Means does worse, as it always cuts through some group
        why: Its straight boundaries can run through the empty space between these groups.
      - text: They disagree, as they define a cluster differently
        why: The definitions differ, but these groups satisfy both.
      - text: Both find essentially the same three groups
        correct: true
    explanation: >-
      The groups are compact, which suits K-Means, and have gaps between them, which suits DBSCAN.
      When both fit, choose on practical grounds: speed, labelling new points, and whether K or eps
      is easier to set.
    demo:
      dataset: blobs
      run: kmeans
      k: 3
      restarts: 10
      versus: {run: dbscan, eps: 1, min_samples: 5}
      shows: Both methods recover the three groups.
      claims:
        - {measure: ari, above: 0.95}
        - {measure: ari, of: versus, above: 0.95}

  - id: vs-touching-groups
    type: choice
    topic: dbscan-vs-kmeans
    level: 2
    prompt: >-
      Two round groups of similar size overlap so much that density hardly dips between them. Each
      point needs one of two labels. Which method fits better?
    choices:
      - text: K-Means, as it needs no gap to draw a boundary
        correct: true
      - text: DBSCAN, as it follows each group's own density
        why: >-
          With hardly any dip, core points link the groups. A threshold strict enough to part them
          discards most points.
      - text: DBSCAN, as it gives points in the overlap both labels
        why: Each point gets one label at most. Shared membership needs a mixture model.
      - text: K-Means, as it sets the overlap aside as noise
        why: K-Means has no noise label. It assigns each point to the nearer centroid.
    explanation: >-
      DBSCAN separates clusters by the sparse space between them. K-Means puts a boundary midway
      between the centroids, gap or no gap, which is about right for similar round groups.

  - id: vs-ten-depots
    type: choice
    topic: dbscan-vs-kmeans
    level: 1
    prompt: >-
      A courier will open exactly ten depots. Each address must be served by one, and squared
      straight-line distances should be small. Which method matches the task?
    choices:
      - text: Single linkage, cut to ten clusters
        why: >-
          It tends to give one sprawling cluster and some remote addresses, with no regard for
          distance to a centre.
      - text: K-Means with K = 10
        correct: true
      - text: DBSCAN, with eps tuned to give ten clusters
        why: It leaves remote addresses unserved, and its clusters can sprawl without limit.
      - text: DBSCAN with `min_samples` = 10
        why: That setting is a neighbour count, not the number of clusters.
    explanation: >-
      The task is the K-Means objective itself: ten centres, full cover, least squared distance. Map
      data does not by itself call for DBSCAN. Limits on depot capacity would need a constrained
      method.

  - id: vs-cost-growth
    type: choice
    topic: dbscan-vs-kmeans
    level: 2
    prompt: >-
      Your data grows tenfold. K, the features and eps stay fixed, and DBSCAN finds neighbours by
      brute force. Roughly how does the work grow?
    choices:
      - text: Both 100 times, as each compares all pairs
        why: K-Means never computes distances between pairs of data points.
      - text: A K-Means round 10 times, DBSCAN 100 times
        correct: true
      - text: A K-Means round 100 times, DBSCAN 10 times
        why: >-
          K-Means compares points with K centroids. It is brute-force DBSCAN that compares all
          pairs.
      - text: Both 10 times, as each visits a point once
        why: Each DBSCAN visit scans all n points for neighbours.
    explanation: >-
      A round of K-Means costs n × K × d, and brute-force DBSCAN n² × d. A spatial index helps
      DBSCAN greatly in few dimensions, and little in many.

  - id: vs-predict-code
    type: choice
    topic: dbscan-vs-kmeans
    level: 1
    prompt: |
      What happens on the last line, in scikit-learn 1.9?

      ```python
      X = np.array([[0.0], [0.1], [0.2], [5.0], [5.1], [5.2]])
      model = DBSCAN(eps=0.5, min_samples=2).fit(X)
      model.predict([[4.9]])
      ```
    choices:
      - text: It raises an error, as DBSCAN has no `predict`
        correct: true
      - text: It returns the label of the nearest core point
        why: That is a sensible rule, but you have to write it yourself from `components_`.
      - text: It returns -1, as the point was not in `X`
        why: The label -1 marks noise among the fitted points. New points get no label at all.
      - text: It refits on all seven points and returns the new label
        why: Nothing refits for you. You would call `fit_predict` on the enlarged data.
    explanation: >-
      DBSCAN labels the points that it was fitted on and defines no rule for others, so this is an
      `AttributeError`. `KMeans` and `GaussianMixture` do have `predict`.

  - id: vs-insert-merges
    type: truefalse
    topic: dbscan-vs-kmeans
    level: 2
    prompt: >-
      You add one point and refit DBSCAN with the same settings. That may enlarge a cluster, but it
      is too small a change to merge two large ones.
    answer: false
    explanation: >-
      If the new point is core and is within eps of core points on both sides, it links them. DBSCAN
      shrugs off far outliers, but it can be very sensitive to points that fall in a narrow gap.

  - id: vs-pick-match
    type: match
    topic: dbscan-vs-kmeans
    level: 1
    prompt: Match each need to the method that meets it most directly.
    pairs:
      Exactly 64 prototypes for ten million vectors: K-Means
      Winding dense regions, with strays left out: DBSCAN
      A tree of groups within groups: agglomerative clustering
      A probability for each of several overlapping groups: Gaussian mixture
    explanation: >-
      Start from the output that you need: centres, dense regions with noise, a hierarchy, or soft
      membership. Each family is built around one of them.

  - id: vs-bridge-figure
    type: choice
    topic: dbscan-vs-kmeans
    level: 3
    prompt: >-
      K-Means separates the two dense groups here, but DBSCAN (eps = 0.7, `min_samples` = 3) joins
      them. Which change lets DBSCAN separate them too?
    figure:
      dataset: bridge
      caption: The data
    choices:
      - text: Raise `min_samples`, so that the points of the trail are not core
        correct: true
      - text: Lower `min_samples`, so that the trail becomes its own cluster
        why: The trail's points stay core and stay linked to both groups.
      - text: Raise eps, so that each group becomes denser than the trail
        why: A larger eps keeps all the existing links and adds more.
      - text: Start the scan inside one of the dense groups
        why: Which core points are connected does not depend on where the scan starts.
    explanation: >-
      A trail of core points makes one cluster of both ends. The trail is thinner than the groups,
      so a stricter count breaks it and leaves them whole. K-Means never notices, as it ignores
      connections.
    demo:
      dataset: bridge
      run: dbscan
      eps: 0.7
      min_samples: 3
      versus: {run: dbscan, eps: 0.7, min_samples: 7}
      shows: >-
        With min_samples 3 the trail joins the groups. With 7 it breaks, and there are two clusters.
      claims:
        - {measure: clusters, equals: 1}
        - {measure: clusters, of: versus, equals: 2}
        - {measure: ari, of: versus, above: 0.7}

  - id: vs-strays-figure
    type: choice
    topic: dbscan-vs-kmeans
    level: 1
    prompt: >-
      K-Means with K = 2 gave this result on two dense groups and four strays. What does DBSCAN
      give, with eps = 1 and `min_samples` = 5?
    figure:
      dataset: outliers
      run: kmeans
      k: 2
      restarts: 10
      caption: The K-Means result
    choices:
      - text: Six clusters, as each stray gets one of its own
        why: A cluster needs a core point, and a lone point has 1 of the 5 points needed.
      - text: Two clusters, and the strays as noise
        correct: true
      - text: The same two clusters as K-Means gave here
        why: >-
          The strays are several units from each other, so none is core and they cannot form a
          cluster.
      - text: Two clusters, with the strays in the nearer one
        why: A point joins a cluster only from within eps of a core point. These are over 20 away.
    explanation: >-
      Squared distance makes the strays so costly that K-Means spends a centroid on them and lumps
      the real groups together. DBSCAN sets them aside, however far off they are.
    demo:
      dataset: outliers
      run: dbscan
      eps: 1
      min_samples: 5
      versus: {run: kmeans, k: 2, restarts: 10}
      shows: >-
        DBSCAN finds both groups and leaves four strays as noise. K-Means gives the strays a cluster
        and joins the groups.
      claims:
        - {measure: clusters, equals: 2}
        - {measure: noise, equals: 4}
        - {measure: smallest, of: versus, equals: 4}

  - id: vs-uniform-figure
    type: choice
    topic: dbscan-vs-kmeans
    level: 2
    prompt: >-
      On this data you run K-Means with K = 3, and DBSCAN with an eps a few times the usual spacing
      between points. What should you expect?
    figure:
      dataset: uniform
      caption: The data
    choices:
      - text: Three clusters from K-Means, and all noise from DBSCAN
        why: >-
          Noise means sparse at this eps, not structureless. With a generous eps the points are
          core.
      - text: About the same three clusters from each
        why: DBSCAN is not told about three, and has no gaps to separate clusters by.
      - text: Three clusters from K-Means, and one from DBSCAN
        correct: true
      - text: One cluster from each, as there are no real groups
        why: K-Means returns K clusters whether or not the data has groups.
    explanation: >-
      K-Means tiles an even cloud, and DBSCAN sees one connected region. DBSCAN is no test for
      structure, though: at a smaller eps it turns chance clumps into clusters.
    demo:
      dataset: uniform
      run: kmeans
      k: 3
      versus: {run: dbscan, eps: 1.5, min_samples: 5}
      shows: K-Means cuts the even cloud into three. DBSCAN keeps it whole.
      claims:
        - {measure: clusters, equals: 3}
        - {measure: clusters, of: versus, equals: 1}

  - id: vs-scaling-both
    type: truefalse
    topic: dbscan-vs-kmeans
    level: 1
    prompt: >-
      Since DBSCAN works with density, only K-Means needs its features to be on comparable scales.
    answer: false
    explanation: >-
      DBSCAN measures density by counting points within a distance, and one eps serves all
      directions. A feature with large units dominates that distance just as it does in K-Means.

  - id: vs-ring-mean
    type: choice
    topic: dbscan-vs-kmeans
    level: 2
    prompt: >-
      DBSCAN finds two concentric rings. To label new points, a colleague stores each cluster's mean
      and picks the nearer. What goes wrong?
    choices:
      - text: The outer mean is farther out, so the inner ring wins each time
        why: Opposite sides of a ring cancel. Its mean is at the centre, whatever its radius.
      - text: Nothing, provided that noise is left out of the means
        why: Even without noise, two means give a straight boundary, which cannot separate rings.
      - text: The means tend to be biased towards the border points
        why: The fault is in the shape. The mean of the core points alone is in the hole too.
      - text: Both means lie near the centre
        correct: true
    explanation: >-
      A mean represents a compact group, but need not even lie inside a curved one. The rule would
      split both rings along an arbitrary line. Compare new points with the stored core points
      instead.

  - id: vs-shared-traits
    type: multi
    topic: dbscan-vs-kmeans
    level: 2
    prompt: Which statements hold for **both** K-Means and DBSCAN?
    choices:
      - text: A setting that you choose affects how many clusters you get
        correct: true
      - text: The result depends on randomly drawn starting centres
        why: DBSCAN has no centres and no random start.
      - text: Each point is given to some cluster
        why: DBSCAN leaves noise unassigned.
      - text: Each cluster is a convex region
        why: That holds for K-Means' cells. DBSCAN's clusters can curve or have holes.
      - text: A point is in at most one cluster
        correct: true
    explanation: >-
      Both make hard assignments, and both make you choose the level of detail: K-Means through K,
      DBSCAN through eps and `min_samples`. Not needing K is not the same as needing no choice.

  - id: vs-edit-distance
    type: choice
    topic: dbscan-vs-kmeans
    level: 2
    prompt: >-
      You have 5,000 product names and their pairwise edit distances, but no vectors. You want to
      group misspellings. Which method runs on this as it is?
    choices:
      - text: Both, since edit distance is a true metric
        why: Being a metric does not supply the mean that K-Means needs.
      - text: DBSCAN, since it needs only distances between points
        correct: true
      - text: K-Means, since it needs only distances between points
        why: Its update step averages coordinates, and strings have no mean.
      - text: Neither, since both need coordinates
        why: DBSCAN asks just which points are within eps. It accepts a precomputed matrix.
    explanation: >-
      DBSCAN, k-medoids and single, complete or average linkage all work from a distance matrix.
      Passing that matrix to K-Means would treat each row as a vector of 5,000 features, which is a
      different problem.

  - id: vs-many-dimensions
    type: choice
    topic: dbscan-vs-kmeans
    level: 3
    prompt: >-
      On 500 noisy, standardised features, DBSCAN jumps from all noise to a single cluster over a
      very narrow range of eps. What best explains this?
    choices:
      - text: The groups are not convex
        why: Shape is no obstacle to DBSCAN, and would not cause such a jump.
      - text: The pairwise distances are nearly equal
        correct: true
      - text: The features are on very different scales
        why: They were standardised. The effect comes from summing many noisy terms.
      - text: The search index can miss neighbours in many dimensions
        why: Tree indexes get slow in many dimensions, but they stay exact.
    explanation: >-
      Summing many independent noisy features concentrates the distances around one value, so a
      radius catches almost nobody or almost everybody. Select features or reduce the dimensions
      first. K-Means would still return K groups, with no warning.

  - id: vs-fixed-eps-more-data
    type: truefalse
    topic: dbscan-vs-kmeans
    level: 3
    prompt: >-
      You tune both methods on a 1% sample, then run them on all the data. K can usually stay as it
      is, but the same eps and `min_samples` now mean a much looser idea of "dense".
    answer: true
    explanation: >-
      Each eps-ball holds about 100 times as many points, so regions that were noise become core and
      clusters can merge. Scale `min_samples` up with n, or shrink eps. Centroids estimate means,
      which do not depend on the sample's size.

  - id: vs-silhouette-moons
    type: choice
    topic: dbscan-vs-kmeans
    level: 3
    prompt: >-
      On these points DBSCAN recovers the two bands, while K-Means (K = 2) cuts across them. Yet
      K-Means has the higher mean silhouette. Why?
    figure:
      dataset: moons
      run: kmeans
      k: 2
      caption: The K-Means result
    choices:
      - text: The K-Means split is probably closer to the true groups
        why: Silhouette never sees the true groups. By ARI, DBSCAN wins easily.
      - text: Silhouette cannot be computed properly without centroids
        why: It uses distances between points, and needs no centroids.
      - text: Silhouette rewards compact groups, and the bands are long
        correct: true
      - text: K-Means maximises the silhouette directly
        why: It minimises SSE. The two often agree, but they are different quantities.
    explanation: >-
      A point at the tip of a band is far from much of its own band and near the other, so it scores
      badly even when rightly labelled. An internal score has its own idea of a cluster and is no
      neutral judge.
    demo:
      dataset: moons
      run: kmeans
      k: 2
      versus: {run: dbscan, eps: 0.8, min_samples: 4}
      shows: K-Means has the higher silhouette and the lower agreement with the true moons.
      claims:
        - {measure: silhouette, compared: higher}
        - {measure: ari, compared: lower}
