format: 1
id: clustering
title: Clustering
description: The built-in bank. Written and checked by models and by the engine.
topics:
  - basics
  - kmeans
  - kmeans-assumptions
  - kmeans-plus-plus
  - choosing-k
  - dbscan
  - dbscan-vs-kmeans
  - hierarchical
  - gmm
  - evaluation
  - failure-modes
  - applications
  - beyond
questions: []
