import { type Job, type JobInput, perform } from ".";

interface Request {
  readonly job: Job;
  readonly input: JobInput<Job>;
}

addEventListener("message", ({ data: { job, input } }: MessageEvent<Request>) => {
  perform(job, input).then((report) => postMessage(report), reportError);
});
